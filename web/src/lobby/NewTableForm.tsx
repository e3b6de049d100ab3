import { useState } from "preact/hooks";
import type { Catalogue, RouteRefusal } from "../protocol";
import { createTable } from "../shared/net/api";
import { password } from "../shared/net/storage";
import { botsInOrder, preferredBot } from "../shared/setup";
import { hasText, t } from "../shared/text";
import { Switch } from "../shared/ui/Switch";
import { changeDraft, currentDraft, type Draft } from "./draft";
import { loadFaults, refusalText, useFaults } from "./faults";
import { MapUpload } from "./MapUpload";
import { NameField } from "./NameField";
import { RuleControls } from "./RuleControls";
import { gamesWithMap, settle } from "./rules";
import { SeatPlanner } from "./SeatPlanner";
import { FRIEND, type Occupant, sitDown, startText, tableRequest } from "./seatPlan";

/** A line on each kind of bot that is seated. */
function BotNotes({ bots, solved }: { bots: string[]; solved: boolean }) {
  const known = botsInOrder(bots).filter((bot) => hasText(`bot.${bot}.help`));
  if (known.length === 0) return null;
  return (
    <div class="bot-notes" aria-live="polite">
      {known.map((bot) => (
        <small key={bot}>{t(`bot.${bot}.help`, { solved })}</small>
      ))}
    </div>
  );
}

interface Props {
  catalogue: Catalogue;
  /** The club whose table it will be. Its seats start open, and bots are added in its room. */
  club?: string;
  defaultName?: string;
}

export function NewTableForm({ catalogue: { games, bots }, club, defaultName }: Props) {
  const draft = currentDraft(club);
  const change = (change: Partial<Draft>) => changeDraft(change, club);
  const [sending, setSending] = useState(false);
  const [refused, setRefused] = useState<{ asked: string; refusal?: RouteRefusal }>();

  const offered = gamesWithMap(games, draft.map);
  const settled = settle(offered, draft);
  const { game, own, players } = settled;
  function occupantOf(seat: number): Occupant {
    const kept = club ? FRIEND : draft.seated[seat];
    // The server may have lost a bot since the last visit.
    return kept && (kept.bot === null || bots.includes(kept.bot))
      ? kept
      : { bot: preferredBot(bots) };
  }
  const occupants = Array.from({ length: players }, (_, seat) => (seat ? occupantOf(seat) : null));
  const plan = { ...draft, occupants, club, defaultName };
  const request = tableRequest(games, settled, plan);
  // A refusal is of one request, and goes once anything in that changes.
  const asked = JSON.stringify([request, password.get()]);
  const refusal = refused?.asked === asked ? refused.refusal : undefined;
  useFaults(Boolean(refusal?.fault));

  async function start(event: Event) {
    event.preventDefault();
    setSending(true);
    const refusal = await sitDown(await createTable(request), plan);
    if (refusal) await loadFaults();
    setRefused({ asked, refusal });
    setSending(false);
  }

  const slots = {
    map: own && <MapUpload map={draft.map} onChange={(map) => change({ map })} />,
    name: !draft.screen && !club && <NameField fallback={t("lobby.default_name")} />,
    seats: !club && (
      <>
        <SeatPlanner
          plan={plan}
          bots={bots}
          onChange={(seat, occupant) => change({ seated: { ...draft.seated, [seat]: occupant } })}
        />
        <BotNotes
          bots={occupants.flatMap((occupant) => occupant?.bot ?? [])}
          solved={game.solved}
        />
      </>
    ),
    switches: !club && (
      <Switch
        label={t("screen.title")}
        help={t("screen.help")}
        on={draft.screen}
        onChange={(screen) => change({ screen })}
      />
    ),
  };
  const lacksMap = own && !draft.map;
  return (
    <form class="stack" onSubmit={start}>
      <RuleControls offered={offered} rules={draft} onChange={change} club={club} slots={slots} />
      <div class="launch">
        {refusal && (
          <p class="refusal" role="alert">
            {refusalText(refusal)}
          </p>
        )}
        <button type="submit" class="button primary large start" disabled={sending || lacksMap}>
          {lacksMap ? t("map.needed") : startText(plan)}
        </button>
      </div>
    </form>
  );
}
