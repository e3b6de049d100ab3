import { useState } from "preact/hooks";
import { type Company, requestOf, type Sitter, sitDown, startText } from "../lobby/company";
import { NameField } from "../lobby/NameField";
import { PasswordField } from "../lobby/PasswordField";
import { Sitters } from "../lobby/Sitters";
import { preferredBot } from "../lobby/setup";
import { branchTable } from "../net/api";
import type { Reason, TableInfo } from "../protocol";
import { reasonText, t } from "../text";
import { useCatalogue } from "../ui/hooks";
import { Dialog } from "../ui/Panel";
import { Select } from "../ui/Select";
import { Switch } from "../ui/Switch";

interface Props {
  table: TableInfo;
  step: number;
  /** The seat that is on the move there. */
  active: number;
  onClose(): void;
}

export function PlayOn({ table, step, active, onClose }: Props) {
  const bots = useCatalogue()?.value?.bots ?? [];
  const [mine, setMine] = useState(active);
  const [seated, setSeated] = useState<Record<number, Sitter>>({});
  const [hints, setHints] = useState(false);
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<Reason>();
  const sitters = table.seats.map(({ bot }, seat) =>
    seat === mine ? null : (seated[seat] ?? { bot: bot ?? preferredBot(bots) }),
  );
  const company: Company = { sitters, screen: false, hints, timer: null };

  async function start(event: Event) {
    event.preventDefault();
    setSending(true);
    setRefusal(
      await sitDown(await branchTable(table.id, { step, ...requestOf(company) }), company),
    );
    setSending(false);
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
        <Sitters
          company={company}
          bots={bots}
          onChange={(seat, sitter) => setSeated({ ...seated, [seat]: sitter })}
        />
        <Switch label={t("lobby.hints")} on={hints} onChange={setHints} />
        {refusal && <p class="refusal">{reasonText(refusal)}</p>}
        <button type="submit" class="button primary" disabled={sending || bots.length === 0}>
          {startText(company)}
        </button>
      </form>
    </Dialog>
  );
}
