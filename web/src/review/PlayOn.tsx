import { useState } from "preact/hooks";
import { currentDraft } from "../lobby/draft";
import { NameField } from "../lobby/NameField";
import { PasswordField } from "../lobby/PasswordField";
import { SeatPlanner } from "../lobby/SeatPlanner";
import { type Occupant, requestOf, type SeatPlan, sitDown, startText } from "../lobby/seatPlan";
import type { Reason, TableInfo } from "../protocol";
import { branchTable } from "../shared/net/api";
import { preferredBot } from "../shared/setup";
import { reasonText, t } from "../shared/text";
import { useCatalogue } from "../shared/ui/hooks";
import { Dialog } from "../shared/ui/Panel";
import { Select } from "../shared/ui/Select";
import { Switch } from "../shared/ui/Switch";

interface Props {
  table: TableInfo;
  step: number;
  /** The seat that is on the move there. */
  active: number;
  onClose(): void;
}

export function PlayOn({ table, step, active, onClose }: Props) {
  const catalogue = useCatalogue()?.value;
  const bots = catalogue?.bots ?? [];
  const [mine, setMine] = useState(active);
  const [seated, setSeated] = useState<Record<number, Occupant>>({});
  const [hints, setHints] = useState(false);
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<Reason>();
  const occupants = table.seats.map(({ bot }, seat) =>
    seat === mine ? null : (seated[seat] ?? { bot: bot ?? preferredBot(bots) }),
  );
  const plan: SeatPlan = {
    occupants,
    screen: false,
    hints,
    timer: null,
    bank: null,
    pace: currentDraft().pace,
  };

  async function start(event: Event) {
    event.preventDefault();
    setSending(true);
    setRefusal(await sitDown(await branchTable(table.id, { step, ...requestOf(plan) }), plan));
    setSending(false);
  }

  if (catalogue?.may_create === false) {
    return (
      <Dialog title={t("replay.play_on")} onClose={onClose}>
        <p>{t("tunnel.guest.help")}</p>
      </Dialog>
    );
  }
  return (
    <Dialog title={t("replay.play_on")} onClose={onClose}>
      <form class="stack" onSubmit={start}>
        <p>{t("replay.play_on.help")}</p>
        <NameField fallback={t("lobby.default_name")} />
        <PasswordField />
        <Select<number>
          label={t("replay.my_seat")}
          values={[...table.seats.keys()]}
          value={mine}
          text={(seat) => table.seats[seat]?.name ?? ""}
          onChange={setMine}
        />
        <SeatPlanner
          plan={plan}
          bots={bots}
          onChange={(seat, occupant) => setSeated({ ...seated, [seat]: occupant })}
        />
        <Switch label={t("lobby.hints")} on={hints} onChange={setHints} />
        {refusal && <p class="refusal">{reasonText(refusal)}</p>}
        <button type="submit" class="button primary" disabled={sending || bots.length === 0}>
          {startText(plan)}
        </button>
      </form>
    </Dialog>
  );
}
