import "./herald.css";
import { useEffect, useState } from "preact/hooks";
import { Emblem, TreasureFace } from "../art";
import { Line } from "../log/Line";
import type { Event } from "../protocol";
import { useGame } from "../table/game";

const SHOWN_MS = 4500;
const MOST_SHOWN = 2;

function artOf({ kind, treasure, left }: Event) {
  if (kind === "treasure_used") return <TreasureFace kind={String(treasure)} />;
  if (kind === "treasure_kept") return <TreasureFace kind="back" />;
  if (kind === "island_settled") return <Emblem name="islands" />;
  return kind === "dragons_gathered" && left === 0 ? <Emblem name="dragons" /> : null;
}

/** Shows the whole table, for a moment, what would be easy to miss in the log. */
export function Herald() {
  const { events, liveFrom } = useGame();
  const [heard, setHeard] = useState(0);
  const from = Math.max(liveFrom, heard);
  const news = events
    .slice(from)
    .map((event, index) => ({ event, order: from + index, art: artOf(event) }))
    .filter(({ art }) => art)
    .slice(-MOST_SHOWN);
  const latest = news.at(-1)?.order;
  useEffect(() => {
    if (latest === undefined) return;
    const timer = setTimeout(() => setHeard(latest + 1), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  return (
    <div class="herald" aria-hidden="true">
      {news.map(({ event, order, art }) => (
        <div key={order} class="paper">
          {art}
          <Line entry={{ key: event.kind, event }} />
        </div>
      ))}
    </div>
  );
}
