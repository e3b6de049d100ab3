import "./card-table.css";
import type { CardsLayout, CardsView } from "../../protocol";
import { t } from "../../shared/text";
import { useEscape } from "../../shared/ui/hooks";
import { compact } from "../../shared/ui/screen";
import { CurrentTable, type Running } from "../../table/context";
import { LogPanel } from "../../table/log/LogPanel";
import { Menu } from "../../table/Menu";
import { Callouts } from "../../table/people/Callouts";
import type { Session } from "../../table/session";
import { Face } from "./Cards";
import { Dock } from "./Dock";
import { describeMove } from "./describe";
import { cardEntries } from "./entries";
import { Flights } from "./Flights";
import { Help } from "./Help";
import { cardLine } from "./log";
import { Middle } from "./Middle";
import { News } from "./News";
import { Player } from "./Player";
import { PlayerLine } from "./PlayerLine";
import { useNewPlay } from "./play";
import { Reader } from "./Reader";
import { Supply } from "./Supply";

const LOG = { entriesOf: cardEntries, lineOf: cardLine };

export function CardTable(props: { session: Session; state: Running<CardsView, CardsLayout> }) {
  const play = useNewPlay(props.session, props.state);
  const { seat, view, layout, session } = play;
  useEscape(play.cancel);
  // Clockwise from my left. A spectator looks over the first player's shoulder.
  const near = seat ?? 0;
  const others = view.players.map((_, step) => (near + step) % view.players.length).slice(1);
  const describe = (action: string) => describeMove(play, action);
  return (
    <CurrentTable.Provider value={play}>
      <main class="table card-table" aria-busy={session.moving} data-players={view.players.length}>
        <Menu
          goal={t("menu.target", { points: layout.target })}
          log={LOG}
          Help={Help}
          describe={describe}
        />
        <Callouts describe={describe} />
        {compact.value ? (
          <section class="cg-lines" aria-label={t("players.label")}>
            {[...others, near].map((each) => (
              <PlayerLine key={each} seat={each} />
            ))}
          </section>
        ) : (
          <section class="cg-rivals" aria-label={t("players.label")}>
            {others.map((other) => (
              <Player key={other} seat={other} />
            ))}
          </section>
        )}
        <div class="cg-board">
          <Middle />
          <Supply />
        </div>
        {!compact.value && (
          <div class="cg-near">
            <Player seat={near} />
          </div>
        )}
        <Dock />
        <LogPanel log={LOG} />
        <News />
        <Flights />
        <Reader />
      </main>
    </CurrentTable.Provider>
  );
}

/** The cards that can be built, for the waiting room. */
export function CardsPicture({ layout }: { layout: CardsLayout }) {
  return (
    <div class="cards-picture">
      {layout.items.map((item) => (
        <Face key={item.name} item={item} />
      ))}
    </div>
  );
}

export { describeMove };
