import "./phone-frame.css";
import type { Layout } from "../../../protocol";
import { seatStyle } from "../../../shared/ui/Seat";
import { logOpen } from "../../../table/log/useLog";
import { barsOf, ExpansionBar } from "../bar/ExpansionBar";
import { Board } from "../board/Board";
import { ZoomToggle } from "../board/Zoom";
import { ActionRow } from "../dock/ActionRow";
import { LastRoll } from "../dock/Dice";
import { Hand } from "../dock/Hand";
import { Outsider } from "../dock/Outsider";
import { Placing } from "../dock/Placing";
import { Status } from "../dock/Status";
import { trayOf } from "../dock/Tray";
import { useGame } from "../game";
import { Players } from "../players/Players";
import { Slot } from "../slots";
import { Offers } from "../trade/Offers";
import { awaitsMe, BackToOffers, SetOffersAside, useOffersShown } from "../trade/SetAside";
import { Announcements, useNews } from "./Announcements";
import { IslandCallouts, IslandLog, IslandMenu } from "./parts";
import { stanceOf } from "./stance";

const MOST_HEXES_AT_A_GLANCE = 30;
const hasSmallPrint = ({ hexes, marks }: Layout) =>
  hexes.length > MOST_HEXES_AT_A_GLANCE || marks.length > 0;

/** The table on a small screen. Only the dock changes: nothing ever lies on the board. */
export function PhoneFrame() {
  const game = useGame();
  const { view, layout, table, seat, session } = game;
  const tray = trayOf(game);
  const news = useNews().slice(-1);
  const [offersShown, showOffers] = useOffersShown();
  const stance = stanceOf(game, tray, offersShown);
  const backToOffers = <BackToOffers onClick={() => showOffers(true)} />;
  const idle = stance === "free" && seat !== null && !view.waiting_for.includes(seat);
  // News takes the place of buttons that have nothing to do, or else that of the log's last lines.
  const announced = news.length > 0 && <Announcements news={news} />;
  const work = {
    outside: null,
    opened: tray?.panel,
    asked: tray?.panel,
    placing: <Placing>{tray?.panel}</Placing>,
    offers: (
      <>
        <SetOffersAside onClick={() => showOffers(false)} />
        <Offers />
      </>
    ),
    free: <ActionRow />,
  };
  return (
    <main
      class="table phone-frame"
      aria-busy={session.moving}
      data-stance={stance}
      data-bar={barsOf(layout).length > 0}
      data-several-offers={view.offers.length > 1}
      data-reading={logOpen.value}
    >
      <IslandMenu news={!idle && announced} />
      <IslandCallouts />
      <Players />
      <div class="meters">
        <Slot name="Meter" reversed />
      </div>
      <Board />
      <div class="dock paper" style={seatStyle(seat)}>
        <div class="status-row">
          <Status />
          {view.offers.length > 0 && backToOffers}
          <ZoomToggle always={stance === "placing" || hasSmallPrint(layout)} />
          {stance !== "placing" && <LastRoll />}
        </div>
        {stance === "opened" && awaitsMe(game) && backToOffers}
        <ExpansionBar away={!["free", "outside"].includes(stance) || Boolean(idle && announced)} />
        {(idle && announced) || <div class="work">{work[stance]}</div>}
        {(!view.me || table.status === "over") && <Outsider />}
        <Hand />
      </div>
      <IslandLog />
    </main>
  );
}
