import "./herald.css";
import { useEffect, useState } from "preact/hooks";
import { Emblem, ProgressCard, TreasureFace } from "../art";
import { islandLine } from "../log/island";
import { Line } from "../log/Line";
import type { Event } from "../protocol";
import { useGame } from "../table/game";
import { worded } from "../table/worded";
import { t } from "../text";

const SHOWN_MS = 4500;
const MOST_SHOWN = 2;

const EMBLEMS: Record<string, string> = {
  island_settled: "islands",
  barbarians_attacked: "barbarians",
  metropolis_built: "metropolises",
  dug: "canal",
  canal_finished: "canal",
  fought: "fight",
};

function artOf({ kind, treasure, left, card, seat }: Event, me: number | null) {
  const drawn = kind === "victory_card_drawn" || (kind === "progress_drawn" && card);
  const played = kind === "progress_played" && seat !== me;
  if (drawn || played) return <ProgressCard kind={String(card)} />;
  if (kind === "treasure_used") return <TreasureFace kind={String(treasure)} />;
  if (kind === "treasure_kept") return <TreasureFace kind="back" />;
  if (EMBLEMS[kind]) return <Emblem name={EMBLEMS[kind]} />;
  return kind === "dragons_gathered" && left === 0 ? <Emblem name="dragons" /> : null;
}

/** A card speaks to its holder as "you", so another player's is quoted. */
function CardText({ event }: { event: Event }) {
  const { seat, layout } = useGame();
  const text = t(worded(`card.${event.card}.text`, layout));
  return <small>{event.seat === seat ? text : t("card.quoted", { text })}</small>;
}

/** Shows the whole table, for a moment, what would be easy to miss in the log. */
export function Herald() {
  const { events, liveFrom, seat } = useGame();
  const [heard, setHeard] = useState(0);
  const from = Math.max(liveFrom, heard);
  const news = events
    .slice(from)
    .map((event, index) => ({ event, order: from + index, art: artOf(event, seat) }))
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
          <div>
            <Line lineOf={islandLine} entry={{ key: event.kind, event }} />
            {event.card && <CardText event={event} />}
          </div>
        </div>
      ))}
    </div>
  );
}
