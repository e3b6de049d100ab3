import "./large-frame.css";
import { screenSize } from "../../../shared/ui/screen";
import { ExpansionBar } from "../bar/ExpansionBar";
import { Board } from "../board/Board";
import { Legend } from "../board/Legend";
import { landSize } from "../board/turning";
import { ZoomButtons } from "../board/Zoom";
import { Actions } from "../dock/Actions";
import { Dice } from "../dock/Dice";
import { Hand } from "../dock/Hand";
import { Outsider } from "../dock/Outsider";
import { StandingOrders } from "../dock/StandingOrders";
import { Status } from "../dock/Status";
import { trayOf } from "../dock/Tray";
import { useGame } from "../game";
import { Bank } from "../players/Bank";
import { Players } from "../players/Players";
import { Slot } from "../slots";
import { Offers } from "../trade/Offers";
import { Announcements, useNews } from "./Announcements";
import { IslandCallouts, IslandLog, IslandMenu } from "./parts";

/** About what the columns and the dock take from the board, with the dice in their own corner. */
const AROUND_THE_BOARD = { width: 610, height: 160 };

/** The table on a desktop: a rail and the board above the dock, and a column beside them. */
export function LargeFrame() {
  const game = useGame();
  const { view, layout, table, session } = game;
  const tray = trayOf(game);
  const news = useNews();
  const [land, { width, height }] = [landSize(layout, view), screenSize.value];
  const roomy =
    (width - AROUND_THE_BOARD.width) / land.width >=
    (height - AROUND_THE_BOARD.height) / land.height;
  return (
    <main class="table large-frame" aria-busy={session.moving}>
      <div class="stage" data-roomy={roomy} data-tray={Boolean(tray)}>
        <div class="rail">
          <IslandMenu />
          <ExpansionBar away={Boolean(tray)} />
          <div class="rail-foot">
            {tray?.panel}
            <Legend />
            <StandingOrders />
          </div>
        </div>
        <Board />
        <ZoomButtons />
        <Dice />
      </div>
      <div class="dock paper">
        <Status />
        <Hand />
        {view.me && table.status !== "over" ? <Actions /> : <Outsider />}
      </div>
      <div class="side" data-pressed={view.offers.length > 0 && view.players.length > 4}>
        <Players />
        <Bank />
        <Slot name="Meter" reversed />
        <IslandCallouts />
        <Offers />
        <Announcements news={news} />
        <IslandLog />
      </div>
    </main>
  );
}
