import "./dice-table.css";
import { useEffect, useState } from "preact/hooks";
import type { DiceLayout, DiceView } from "../../protocol";
import { t } from "../../shared/text";
import { useEscape } from "../../shared/ui/hooks";
import { CurrentTable, type Running } from "../../table/context";
import { LogPanel } from "../../table/log/LogPanel";
import { Menu } from "../../table/Menu";
import { Callouts } from "../../table/people/Callouts";
import type { Session } from "../../table/session";
import { Coach } from "./Coach";
import { Dock } from "./Dock";
import { type DiceGame, useNewDiceGame } from "./game";
import { Help } from "./Help";
import { Island } from "./Island";
import { diceEntries, diceLine } from "./log";
import { Rivals } from "./Rivals";
import { Sheet } from "./Sheet";
import { describeMove } from "./words";

const LOG = { entriesOf: diceEntries, lineOf: diceLine };

/** The large sheet follows the turn. One that is picked stays, until my own turn needs mine. */
function useShownSheet({ view, seat, mine, over }: DiceGame) {
  const [picked, setPicked] = useState<number | null>(null);
  const busy = mine && `${view.turn} ${view.rolls_left}`;
  useEffect(() => {
    if (busy) setPicked((before) => (before === seat ? before : null));
  }, [busy, seat]);
  const followed = over ? (seat ?? view.winners[0] ?? 0) : view.active;
  return [
    picked ?? followed,
    (next: number) => setPicked(next === followed ? null : next),
  ] as const;
}

export function DiceTable(props: { session: Session; state: Running<DiceView, DiceLayout> }) {
  const game = useNewDiceGame(props.session, props.state);
  const { view, layout, session } = game;
  const [shown, show] = useShownSheet(game);
  useEscape(() => game.intend(null));
  const goal = layout.turns
    ? t("dice_game.turn_of", { turn: view.players[view.active]?.track.length, turns: layout.turns })
    : t("menu.target", { points: layout.target });
  const describe = game.coach.present ? undefined : (action: string) => describeMove(game, action);
  return (
    <CurrentTable.Provider value={game}>
      <main class="table dice-table" aria-busy={session.moving}>
        <Menu goal={goal} log={LOG} Help={Help} describe={describe} asking={game.intent?.kind} />
        <Callouts describe={describe} />
        <Rivals shown={shown} onPick={show} />
        <Sheet seat={shown} />
        <Dock />
        <Coach />
        <LogPanel log={LOG} />
      </main>
    </CurrentTable.Provider>
  );
}

/** An empty sheet, for the waiting room. */
export function SheetPicture(props: { session: Session; state: Running<DiceView, DiceLayout> }) {
  const game = useNewDiceGame(props.session, props.state);
  return (
    <CurrentTable.Provider value={game}>
      <div class="sheet-picture">
        <Island seat={0} />
      </div>
    </CurrentTable.Provider>
  );
}

export { describeMove };
