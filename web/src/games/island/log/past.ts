import { type Facts, factsOf } from "../../../table/log/entries";
import type { Game } from "../game";
import { scenariosOn } from "../slots";

/** A hex as it was just after an event, found by undoing all that has happened to it since. */
export function landAt(game: Game, hex: string, { order }: Facts) {
  const now = game.view.hexes[hex];
  if (!now || typeof order !== "number") return now;
  const scenarios = scenariosOn(game.layout).filter(({ landBefore }) => landBefore);
  const land = { ...now };
  for (const later of game.events.slice(order + 1).reverse()) {
    for (const scenario of scenarios) {
      Object.assign(land, scenario.landBefore?.(factsOf(later), hex, game));
    }
  }
  return land;
}
