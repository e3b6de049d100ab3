import type { Choice, Harbour, Land, Piece } from "../../../protocol";
import { YIELDS } from "../../../shared/art";
import { hasText, t } from "../../../shared/text";
import { BESIDE_NUMBER } from "../board/Pieces";
import { berth, landText, type Places, type Point } from "../board/places";
import type { Game } from "../game";
import { allOf, firstOf, lookUp, mergedOf } from "../slots";
import { wordingOf } from "../wording";

/** How near a tap must be, in layout units. A hex's side is 100. */
const REACH = { site: 36, link: 28, hex: 34, harbour: 48, land: 100 };

export function pieceText(game: Game, piece: Piece) {
  const { layout, nameOf } = game;
  const { kind, seat } = piece;
  const key = wordingOf(`explain.${kind}`, layout);
  const facts = mergedOf(layout, (scenario) => scenario.pieceValues?.(piece));
  const notes = allOf(layout, (scenario) => scenario.pieceNotes?.(game, piece));
  const text = [hasText(key) ? t(key, facts) : t(`piece.${kind}`), ...notes].join(" ");
  return seat === null ? text : t("explain.owned", { name: nameOf(seat), text });
}

export const harbourText = ({ by, rate, good }: Harbour) =>
  t(good ? "explain.harbour" : "explain.harbour.any", { by, rate, good: t(`good.${good}`) });

function yieldText(land: Land) {
  const { terrain, number } = land;
  const fertile = terrain === "gold" || terrain in YIELDS;
  if (fertile && number === null) return t("explain.unnumbered", { land: landText(land) });
  if (hasText(`explain.${terrain}`)) return t(`explain.${terrain}`);
  return t("explain.land", { land: landText(land), good: t(`good.${YIELDS[terrain]}`) });
}

export function hexText(game: Game, id: string, land: Land) {
  const { terrain, number } = land;
  const robbed = game.view.pieces.some(({ kind, at }) => kind === "robber" && at === id);
  return [
    yieldText(land),
    number && firstOf(game.layout, (scenario) => scenario.yieldNote?.(terrain)),
    number && t("explain.odds", { number, ways: 6 - Math.abs(7 - number) }),
    number && robbed && t("explain.robbed"),
    ...allOf(game.layout, (scenario) => scenario.hexNotes?.(game, id)),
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
    const beside = lookUp("placements", kind)?.rightOfNumber ? -BESIDE_NUMBER : BESIDE_NUMBER;
    const aside = view.hexes[at]?.number ? beside : 0;
    return place && within(place, REACH[place.shape], aside);
  });
  if (pieces.length > 0) return pieces.map((piece) => pieceText(game, piece)).join(" ");
  const mark = layout.marks.find(({ at }) => within(places.get(at), REACH.site));
  if (mark && hasText(`explain.${mark.kind}`))
    return t(`explain.${mark.kind}`, { name: mark.name });
  const port = view.harbours.find((each) => within(berth(each, places, view), REACH.harbour));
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
