import { t } from "../../../../shared/text";
import { isOpen } from "../../../../table/choices";
import type { Game } from "../../game";

/** Says why a place is wanted on the coast, and asks only for the pieces that will do. */
export function questionOf({ view: { ask, waiting_for }, seat, choices, layout }: Game) {
  if (!ask || seat === null || !waiting_for.includes(seat)) return null;
  const { key, params } = ask;
  if (params.condition === "coast") {
    const when = params.round === params.rounds ? "now" : "soon";
    return t(`ask.coast.${when}`, { ...params, piece: key.replace("found_", "") });
  }
  if (key !== "found_road_or_ship" && key !== "free_road_or_ship") return null;
  const [road, ship] = ["place_road", "place_ship"].map((name) =>
    choices.some((choice) => choice.key === name && isOpen(choice)),
  );
  if (road === ship) return null;
  if (key === "free_road_or_ship") return t(road ? "ask.free.road" : "ask.free.ship", params);
  if (road) return t("ask.found.road");
  return t(layout.rules.coastal_start === "with-ship" ? "ask.found.ship.coast" : "ask.found.ship");
}
