import type { Choice, Harbour, Land, Piece } from "../../../protocol";
import { YIELDS } from "../../../shared/art";
import { about } from "../../../shared/rules";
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

/** What a scenario has done to a place matters more than what is usually there. */
function explained(game: Game, place: string, text: string, ...topics: string[]) {
  const special = allOf(game.layout, (scenario) => [scenario.topicAt?.(game, place)]);
  return { text, rule: about(...special, ...topics) };
}

/** What stands at a point of the board, what it does, and by which rule. */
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
  // Of the pieces that share a place, the later is the less familiar, as a wall is under a city.
  const last = pieces.at(-1);
  if (last) {
    const text = pieces.map((piece) => pieceText(game, piece)).join(" ");
    return explained(game, last.at, text, `piece.${last.kind}`);
  }
  const mark = layout.marks.find(({ at }) => within(places.get(at), REACH.site));
  if (mark && hasText(`explain.${mark.kind}`))
    return {
      text: t(`explain.${mark.kind}`, { name: mark.name }),
      rule: about(`mark.${mark.kind}`),
    };
  const port = view.harbours.find((each) => within(berth(each, places, view), REACH.harbour));
  if (port) return { text: harbourText(port), rule: about(`harbour.${port.by}`) };
  const hex = layout.hexes.find((each) => within(each, REACH.land * 0.9));
  const land = hex && view.hexes[hex.id];
  if (!land || land.terrain === "sea") return null;
  const text = hexText(game, hex.id, land);
  return explained(game, hex.id, text, `terrain.${land.terrain}`, "help.production");
}

export const goodRule = (good: string) => about(`good.${good}`, "help.costs");

/** A kind of card, with what it buys. */
export function goodText(choices: Choice[], good: string) {
  const uses = choices.filter(({ cost }) => cost?.[good]).map(({ key }) => t(`choice.${key}`));
  return t("explain.good", { good: t(`good.${good}`), uses: uses.join(", ") || "none" });
}
