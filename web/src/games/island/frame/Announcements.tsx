import "./announcements.css";
import { useEffect, useState } from "preact/hooks";
import type { Event } from "../../../protocol";
import { t } from "../../../shared/text";
import type { Facts } from "../../../table/log/entries";
import { factsOf } from "../../../table/log/entries";
import { Line } from "../../../table/log/Line";
import { useGame } from "../game";
import { islandLine } from "../log/islandLine";
import { firstOf } from "../slots";
import { wordingOf } from "../wording";

const SHOWN_MS = 4500;
const MOST_SHOWN = 2;

/** A card speaks to its holder as "you", so another player's is quoted. */
function CardText({ event }: { event: Facts }) {
  const { seat, layout } = useGame();
  const text = t(wordingOf(`card.${event.card}.text`, layout));
  return <small>{event.seat === seat ? text : t("card.quoted", { text })}</small>;
}

/** What has just happened, and would be easy to miss in the log. */
export function useNews() {
  const game = useGame();
  const { events, liveFrom, layout } = game;
  const artOf = (event: Event) => firstOf(layout, (scenario) => scenario.announce?.(event, game));
  const [heard, setHeard] = useState(0);
  const from = Math.max(liveFrom, heard);
  const news = events
    .slice(from)
    .map((event, index) => ({ event: factsOf(event), order: from + index, art: artOf(event) }))
    .filter(({ art }) => art)
    .slice(-MOST_SHOWN);
  const latest = news.at(-1)?.order;
  useEffect(() => {
    if (latest === undefined) return;
    const timer = setTimeout(() => setHeard(latest + 1), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  return news;
}

export function Announcements({ news }: { news: ReturnType<typeof useNews> }) {
  return (
    <div class="announcements" aria-hidden="true">
      {news.map(({ event, order, art }) => (
        <div key={order} class="paper">
          {art}
          <div>
            <Line lineOf={islandLine} entry={{ key: event.kind, event }} />
            {event.card && <CardText event={event} />}
          </div>
        </div>
      ))}
    </div>
  );
}
