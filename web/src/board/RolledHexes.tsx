import { useGame } from "../table/game";
import { liveRoll } from "../table/state";
import type { Places } from "./places";

export function RolledHexes({ places }: { places: Places }) {
  const game = useGame();
  const roll = liveRoll(game);
  if (roll === null) return null;
  const total = game.events[roll]?.total;
  const corner = (site: string) => `${places.get(site)?.x},${places.get(site)?.y}`;
  const since = game.events.slice(roll);
  return game.layout.hexes
    .filter(({ id }) => game.view.hexes[id]?.number === total)
    .map(({ id, sites }) => (
      <polygon
        key={`${roll} ${id}`}
        class="rolled-hex"
        data-blocked={since.some(({ kind, at }) => kind === "blocked" && at === id)}
        points={sites.map(corner).join(" ")}
      />
    ));
}
