import { YIELDS } from "../art";
import { berth, landText, type Places, type Point } from "../board/places";
import type { Choice, Harbour, Land, Piece } from "../protocol";
import type { Game } from "../table/game";
import { hasKnights, worded } from "../table/worded";
import { hasText, t } from "../text";

/** How near a tap must be, in layout units. A hex's side is 100. */
const REACH = { site: 36, link: 28, hex: 34, harbour: 48, land: 100 };
const BESIDE: Record<string, number> = { robber: -50, merchant: 50 };
const COMMODITIES: Record<string, string> = {
  forest: "paper",
  pasture: "cloth",
  mountains: "coin",
};

export function pieceText({ layout, nameOf }: Game, { kind, seat, level, active, track }: Piece) {
  const key = worded(`explain.${kind}`, layout);
  const facts = { level: level ?? 0, active: Boolean(active), track: t(`track.${track}`) };
  const text = hasText(key) ? t(key, facts) : t(`piece.${kind}`);
  return seat === null ? text : t("explain.owned", { name: nameOf(seat), text });
}

export const harbourText = ({ by, rate, good }: Harbour) =>
  t(good ? "explain.harbour" : "explain.harbour.any", { by, rate, good: t(`good.${good}`) });

function hexText({ layout, view }: Game, id: string, land: Land) {
  const { terrain, number } = land;
  const dragons = view.dragons?.hexes[id];
  const commodity = hasKnights(layout) && COMMODITIES[terrain];
  return [
    hasText(`explain.${terrain}`)
      ? t(`explain.${terrain}`)
      : t("explain.land", { land: landText(land), good: t(`good.${YIELDS[terrain]}`) }),
    commodity && t("explain.commodity", { good: t(`good.${commodity}`) }),
    number && t("explain.odds", { number, ways: 6 - Math.abs(7 - number) }),
    land.awaits_number && t("key.number"),
    dragons && t("key.dragon"),
    view.dragons?.threatened.includes(id) && t("key.threat"),
    view.canal?.dry.includes(id) && t("explain.dry"),
    view.canal?.undug.includes(id) && t("explain.undug"),
    view.enchanted?.includes(id) && t("explain.enchanted"),
  ]
    .filter(Boolean)
    .join(" ");
}

/** What stands at a point of the board, and what it does. */
export function explainAt(game: Game, places: Places, point: Point) {
  const { view, layout } = game;
  const within = (place: Point | undefined, reach: number, aside = 0) =>
    place && Math.hypot(place.x + aside - point.x, place.y - point.y) < reach;
  const pieces = view.pieces.filter(({ at, kind }) => {
    const place = places.get(at);
    const aside = view.hexes[at]?.number ? BESIDE[kind] : 0;
    return place && within(place, REACH[place.shape], aside);
  });
  if (pieces.length > 0) return pieces.map((piece) => pieceText(game, piece)).join(" ");
  const mark = layout.marks.find(({ at }) => within(places.get(at), REACH.site));
  if (mark && hasText(`explain.${mark.kind}`))
    return t(`explain.${mark.kind}`, { name: mark.name });
  const port = view.harbours.find((each) => within(berth(each, places, view.hexes), REACH.harbour));
  if (port) return harbourText(port);
  const hex = layout.hexes.find((each) => within(each, REACH.land * 0.9));
  const land = hex && view.hexes[hex.id];
  return land && land.terrain !== "sea" ? hexText(game, hex.id, land) : null;
}

/** A kind of card, with what it buys. */
export function goodText(choices: Choice[], good: string) {
  const uses = choices.filter(({ cost }) => cost?.[good]).map(({ key }) => t(`choice.${key}`));
  return t("explain.good", { good: t(`good.${good}`), uses: uses.join(", ") || "none" });
}
