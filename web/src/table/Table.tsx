import { BoardKey } from "../adventures/BoardKey";
import { CanalMeter } from "../adventures/CanalMeter";
import { DragonMeter } from "../adventures/DragonMeter";
import { Herald } from "../adventures/Herald";
import { Board } from "../board/Board";
import { Ahead } from "../company/Ahead";
import { Dice } from "../dock/Dice";
import { Dock } from "../dock/Dock";
import { Tray } from "../dock/Tray";
import { Kit } from "../kit/Kit";
import { BarbarianMeter } from "../knights/Barbarians";
import { describeMove } from "../learning/describe";
import { Guide } from "../learning/Guide";
import { islandLine } from "../log/island";
import { Journal } from "../log/Journal";
import { entriesOf } from "../log/lines";
import { Flights } from "../motion/Flights";
import { Bank } from "../players/Bank";
import { Players } from "../players/Players";
import type { Layout, View } from "../protocol";
import { t } from "../text";
import { Offers } from "../trade/Offers";
import { useListener } from "../ui/hooks";
import { proposalOf, useNewGame } from "./game";
import { Menu } from "./Menu";
import { RulesHelp } from "./RulesHelp";
import type { Session } from "./session";
import { type Running, SittingContext } from "./sitting";

export function Table({ session, state }: { session: Session; state: Running<View, Layout> }) {
  const game = useNewGame(session, state);
  useListener(window, "keydown", (event) => {
    if ((event as KeyboardEvent).key === "Escape") game.intend(null);
  });
  const { view, layout } = state;
  const goal = { points: view.target, dragons: layout.rules.dragons_to_win };
  return (
    <SittingContext.Provider value={game}>
      <main class="table" aria-busy={session.moving}>
        <Menu
          goal={t(view.enchanted ? "menu.target.dragons" : "menu.target", goal)}
          Help={RulesHelp}
          describe={(action) => describeMove(game, action)}
          asking={[game.intent?.kind, game.picking?.key, proposalOf(game.intent)].join()}
          briefing={Boolean(layout.rules.ships) && view.turn === 0}
        />
        <Players />
        <div class="supplies">
          <Bank />
          {view.barbarians && <BarbarianMeter barbarians={view.barbarians} />}
          {view.dragons && <DragonMeter dragons={view.dragons} />}
        </div>
        <div class="stage" data-game={view.game}>
          <Board />
          <Dice />
          {view.canal && <CanalMeter canal={view.canal} />}
          <Ahead />
        </div>
        <Herald />
        <div class="stage-panels">
          <Offers />
          <Tray />
        </div>
        <Kit />
        <Dock />
        <Journal entriesOf={entriesOf} lineOf={islandLine}>
          <BoardKey titled />
        </Journal>
        <Flights />
        <Guide />
      </main>
    </SittingContext.Provider>
  );
}
