import type { DiceLayout, DiceView, Pick } from "../../protocol";
import { spread, total, without } from "../../shared/cards";
import { cardsText, t } from "../../shared/text";
import type { TableContext } from "../../table/context";

/** Whose hex a knight or a joker is on. */
const hexOf = ({ hexes }: DiceLayout, id: string) =>
  hexes.find((hex) => hex.id === id || id in hex.knights);

/** Such as "settlement 5". Where the sheet prints no numbers, only a knight has more to say. */
export function placeText(layout: DiceLayout, kind: string, id: string) {
  const hex = hexOf(layout, id);
  const piece = t(`piece.${kind}`);
  const points = hex?.knights[id] ?? layout.sites.find((site) => site.id === id)?.points;
  if (layout.in_order && points) return t("dice_game.place.numbered", { piece, points });
  if (hex) return t("dice_game.place.on", { piece, terrain: t(`terrain.${hex.terrain}`) });
  return piece;
}

/** A road is told from the others by the site that it leads to. */
function roadText(layout: DiceLayout, id: string) {
  const same = (a?: { x: number; y: number }, b?: typeof a) => a?.x === b?.x && a?.y === b?.y;
  const end = layout.roads.find((road) => road.id === id)?.ends[1];
  const beyond = layout.roads.filter(({ ends }) => same(ends[0], end)).map(({ ends }) => ends[1]);
  const sites = [end, ...beyond].flatMap((point) => layout.sites.filter((at) => same(at, point)));
  const site = same(sites[0], end)
    ? sites[0]
    : (sites.find(({ kind }) => kind !== "city") ?? sites[0]);
  if (!site) return t("piece.road");
  const place = placeText(layout, site.kind, site.id);
  return t(same(site, end) ? "dice_game.place.road_to" : "dice_game.place.road_towards", { place });
}

export const nameOfPlace = (layout: DiceLayout, kind: string, id: string) =>
  kind === "road" ? roadText(layout, id) : placeText(layout, kind, id);

/** A move as the coach says it. */
function moveText(key: string, pick: Pick, game: { view: DiceView; layout: DiceLayout }) {
  const target = pick.target ?? "";
  if (key === "roll" || key === "end") return t(`dice_game.move.${key}`);
  if (key === "gold") return t("dice_game.move.gold", { good: t(`good.${target}`) });
  if (key === "reroll") {
    const kept = without(game.view.dice, pick.give ?? {});
    return t("dice_game.move.reroll", { count: total(kept), kept: cardsText(kept) });
  }
  if (key === "joker") {
    const [was, good] = [pick.give, pick.get].map((cards) => t(`good.${spread(cards ?? {})[0]}`));
    return t("dice_game.move.joker", { was, good, makes: hexOf(game.layout, target)?.joker });
  }
  return t("dice_game.move.build", { place: nameOfPlace(game.layout, key, target) });
}

/** One of my picks, with the key of its choice and the words for it. */
export type Move = Pick & { key: string; text: string };

export function moveOf(game: TableContext<DiceView, DiceLayout>, action: string | null) {
  for (const { key, picks } of game.choices) {
    const pick = picks.find((each) => each.action === action);
    if (pick) return { ...pick, key, text: moveText(key, pick, game) };
  }
  return null;
}

export const describeMove = (game: TableContext<DiceView, DiceLayout>, action: string) =>
  moveOf(game, action)?.text ?? "";
