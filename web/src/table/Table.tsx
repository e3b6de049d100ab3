import "./table.css";
import { CanalMeter } from "../adventures/CanalMeter";
import { DragonMeter } from "../adventures/DragonMeter";
import { Herald } from "../adventures/Herald";
import { Board } from "../board/Board";
import { Dice } from "../dock/Dice";
import { Dock } from "../dock/Dock";
import { Tray } from "../dock/Tray";
import { Kit } from "../kit/Kit";
import { BarbarianMeter } from "../knights/Barbarians";
import { Journal } from "../log/Journal";
import { Flights } from "../motion/Flights";
import { Bank } from "../players/Bank";
import { Players } from "../players/Players";
import { Offers } from "../trade/Offers";
import { useListener } from "../ui/hooks";
import { GameContext, type RunningState, useNewGame } from "./game";
import { Menu } from "./Menu";
import type { Session } from "./session";

export function Table({ session, state }: { session: Session; state: RunningState }) {
  const game = useNewGame(session, state);
  useListener(window, "keydown", (event) => {
    if ((event as KeyboardEvent).key === "Escape") game.intend(null);
  });
  return (
    <GameContext.Provider value={game}>
      <main class="table" aria-busy={session.moving}>
        <Menu />
        <Players />
        <div class="supplies">
          <Bank />
          {state.view.barbarians && <BarbarianMeter barbarians={state.view.barbarians} />}
          {state.view.dragons && <DragonMeter dragons={state.view.dragons} />}
        </div>
        <div class="stage" data-game={state.view.game}>
          <Board />
          <Dice />
          {state.view.canal && <CanalMeter canal={state.view.canal} />}
          <Herald />
        </div>
        <div class="stage-panels">
          <Offers />
          <Tray />
        </div>
        <Kit />
        <Dock />
        <Journal />
        <Flights />
      </main>
    </GameContext.Provider>
  );
}
