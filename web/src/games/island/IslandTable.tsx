import type { Layout, Secrets, View } from "../../protocol";
import { total } from "../../shared/cards";
import { t, timesText } from "../../shared/text";
import { Goods } from "../../shared/ui/Goods";
import { useEscape } from "../../shared/ui/hooks";
import { compact } from "../../shared/ui/screen";
import { CurrentTable, type Running } from "../../table/context";
import type { Session } from "../../table/session";
import { useTurnedToFit } from "./board/useTurnedToFit";
import { Flights } from "./flights/Flights";
import { LargeFrame } from "./frame/LargeFrame";
import { PhoneFrame } from "./frame/PhoneFrame";
import { useNewGame } from "./game";
import { Guide } from "./learning/Guide";
import { allScenarios, Slot } from "./slots";
// This comes last, so that the scenarios' styles follow those that they refine.
import "./registry/table";

export function IslandTable(props: { session: Session; state: Running<View, Layout> }) {
  const { session, state } = props;
  const game = useNewGame(session, { ...state, layout: useTurnedToFit(state.layout, state.view) });
  useEscape(() => game.intend(null));
  return (
    <CurrentTable.Provider value={game}>
      <Slot name="Defs" />
      {compact.value ? <PhoneFrame /> : <LargeFrame />}
      <Flights />
      <Guide />
    </CurrentTable.Provider>
  );
}

/** What a seat holds, for a replay. It loads with the table, which has the scenarios' art. */
export function OpenHand({ me }: { me: Secrets }) {
  const held = [
    ...me.cards.map(({ kind, count }) => timesText(t(`card.${kind}`), count)),
    ...allScenarios().flatMap((scenario) => scenario.faceDown?.(me) ?? []),
  ];
  return (
    <>
      {total(me.hand) > 0 && <Goods cards={me.hand} />}
      <small>{held.join(", ")}</small>
    </>
  );
}

export { BoardPicture } from "./board/BoardPicture";
export { describeMove } from "./learning/describe";
