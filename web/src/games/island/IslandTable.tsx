import "./island-table.css";
import type { Layout, Secrets, View } from "../../protocol";
import { total } from "../../shared/cards";
import { t, timesText } from "../../shared/text";
import { Goods } from "../../shared/ui/Goods";
import { useListener } from "../../shared/ui/hooks";
import { CurrentTable, type Running } from "../../table/context";
import { LogPanel } from "../../table/log/LogPanel";
import { Menu } from "../../table/Menu";
import { Callouts } from "../../table/people/Callouts";
import type { Session } from "../../table/session";
import { Announcements } from "./Announcements";
import { ExpansionBar } from "./bar/ExpansionBar";
import { Board } from "./board/Board";
import { Dice } from "./dock/Dice";
import { Dock } from "./dock/Dock";
import { Tray } from "./dock/Tray";
import { Flights } from "./flights/Flights";
import { proposalOf, useNewGame } from "./game";
import { BoardKey } from "./help/BoardKey";
import { RulesHelp } from "./help/RulesHelp";
import { describeMove } from "./learning/describe";
import { Guide } from "./learning/Guide";
import { islandLine } from "./log/islandLine";
import { islandEntries } from "./log/lines";
import { Bank } from "./players/Bank";
import { Players } from "./players/Players";
import { StandingOrders } from "./StandingOrders";
import { allScenarios, firstOf, Slot, scenariosOn } from "./slots";
import { Offers } from "./trade/Offers";
// This comes last, so that the scenarios' styles follow those that they refine.
import "./registry/table";

const LOG = { entriesOf: islandEntries, lineOf: islandLine };

export function IslandTable({
  session,
  state,
}: {
  session: Session;
  state: Running<View, Layout>;
}) {
  const game = useNewGame(session, state);
  useListener(window, "keydown", (event) => {
    if ((event as KeyboardEvent).key === "Escape") game.intend(null);
  });
  const { view, layout } = state;
  const goal = firstOf(layout, (scenario) => scenario.goal?.(game));
  return (
    <CurrentTable.Provider value={game}>
      <Slot name="Defs" />
      <main class="table island-table" aria-busy={session.moving}>
        <Menu
          goal={goal ?? t("menu.target", { points: view.target })}
          log={LOG}
          Help={RulesHelp}
          describe={(action) => describeMove(game, action)}
          asking={[game.intent?.kind, game.picking?.key, proposalOf(game.intent)].join()}
          briefing={view.turn === 0 && scenariosOn(layout).some((each) => each.briefing?.(layout))}
        />
        <Players />
        <div class="supplies">
          <Bank />
          <Slot name="Meter" reversed />
        </div>
        <div class="stage" data-game={view.game}>
          <Board />
          <Dice />
          <Slot name="Overlay" />
          <StandingOrders />
        </div>
        <Announcements />
        <div class="stage-panels">
          <Offers />
          <Tray />
        </div>
        <ExpansionBar />
        <Dock />
        <Callouts describe={(action) => describeMove(game, action)} />
        <LogPanel log={LOG}>
          <BoardKey titled />
        </LogPanel>
        <Flights />
        <Guide />
      </main>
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
