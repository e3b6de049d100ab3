import { useState } from "preact/hooks";
import type { GameInfo, Reason } from "../../protocol";
import type { Command } from "../../shared/net/connection";
import { t } from "../../shared/text";
import { Dialog } from "../../shared/ui/Panel";
import { changeDraft, currentDraft } from "../draft";
import { loadFaults, refusalText } from "../faults";
import { RuleControls, TempoControls } from "../RuleControls";
import {
  gamesFor,
  gamesWithMap,
  nameToSend,
  type Rules,
  rulesOf,
  type Settled,
  settle,
} from "../rules";
import { isPerson, type Room } from "./room";

export const rulesCommand = (games: GameInfo[], settled: Settled, { hints }: Rules): Command => ({
  type: "set_rules",
  game: nameToSend(games, settled),
  options: settled.options,
  players: settled.players,
  hints,
  keep_map: settled.own,
});

interface Props {
  room: Room;
  games: GameInfo[];
  onClose(): void;
}

/** The lobby's controls, for the leader. The others see nothing of a change until it is saved. */
export function RulesDialog({ room: { table, session }, games, onClose }: Props) {
  const [before] = useState(() => rulesOf(table, games, currentDraft(table.club).map));
  const [rules, setRules] = useState(before);
  const [refusal, setRefusal] = useState<Reason>();
  const [sending, setSending] = useState(false);
  const all = table.map === null ? games : gamesWithMap(games, rules.map);
  const offered = gamesFor(all, table.seats.filter(isPerson).length);
  const canChange = table.waiting_room && !table.plays_on;

  function change(change: Partial<Rules>) {
    setRules({ ...rules, ...change });
    setRefusal(undefined);
  }

  function commands() {
    const [old, next] = [before, rules].map((x) => rulesCommand(games, settle(offered, x), x));
    const { timer, bank, pace } = rules;
    return [
      JSON.stringify(old) !== JSON.stringify(next) && next,
      timer !== table.timer && { type: "set_timer", timer },
      bank !== table.bank && { type: "set_bank", bank },
      pace !== table.pace && { type: "set_pace", pace },
    ].filter(Boolean) as Command[];
  }

  async function save(event: Event) {
    event.preventDefault();
    setSending(true);
    for (const command of commands()) {
      const refused = await session.attempt(command);
      if (!refused) continue;
      await loadFaults();
      setRefusal(refused);
      return setSending(false);
    }
    const { map, ...kept } = rules;
    // Somebody else's map cannot be played again from here.
    if (canChange && (map || !settle(offered, rules).own)) changeDraft(kept, table.club);
    onClose();
  }

  return (
    <Dialog
      title={t("room.change_rules")}
      class={canChange ? "rules-dialog" : ""}
      onClose={onClose}
    >
      <form class="stack" onSubmit={save}>
        {canChange ? (
          <RuleControls offered={offered} rules={rules} onChange={change} club={table.club} />
        ) : (
          <div>
            <TempoControls rules={rules} onChange={change} />
          </div>
        )}
        <div class="launch">
          {refusal && (
            <p class="refusal" role="alert">
              {refusalText(refusal)}
            </p>
          )}
          <button type="submit" class="button primary large" disabled={sending}>
            {t("room.save")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
