import type { Choice, Layout, Pick, View } from "../../../protocol";
import type { Cards } from "../../../shared/cards";
import { cardsText, hasText, listText, t } from "../../../shared/text";
import { cardsIn } from "../../../table/choices";
import type { TableContext } from "../../../table/context";
import { landText, markName } from "../board/places";
import { allOf, firstOf } from "../slots";

type Game = TableContext<View, Layout>;

function pickOf({ choices }: Game, action: string): [Choice?, Pick?] {
  const is = (pick: Pick) => pick.action === action;
  const choice = choices.find(({ picks }) => picks.some(is));
  return [choice, choice?.picks.find(is)];
}

/** A town by its name, and any other place by the land that it touches. */
function placeText({ layout, view }: Game, id: string) {
  const place = [...layout.sites, ...layout.links].find((each) => each.id === id);
  const lands = (place?.hexes ?? [id])
    .flatMap((hex) => view.hexes[hex] ?? [])
    .filter(({ terrain }) => terrain !== "sea");
  return markName(layout, id) || listText(lands.map(landText)) || t("advice.open_sea");
}

function thingText({ layout }: Game, word: string) {
  const prefixes = ["card", "good", ...allOf(layout, ({ options }) => [options?.prefix])];
  const key = prefixes.map((prefix) => `${prefix}.${word}`).find(hasText);
  return key ? t(key) : word;
}

/** The other player whom an action concerns. */
function partnerOf({ view }: Game, [verb, ...rest]: string[]) {
  const last = Number(rest.at(-1));
  if (verb === "accept" || verb === "decline")
    return view.offers.find(({ id }) => id === last)?.maker;
  return Number.isInteger(last) ? last : view.ask?.params.other;
}

const objects = (cards: Cards) => cardsText(cards, "object");

/** A table shows the offer beside its hint, but a review does not. */
function withTerms({ table, view, seat }: Game, [verb, id]: string[], move: string) {
  const offer = view.offers.find((each) => each.id === Number(id));
  const isDeal = verb === "accept" || verb === "confirm";
  if (!offer || !isDeal || table.status !== "uploaded") return move;
  const [give, get] = offer.maker === seat ? [offer.give, offer.want] : [offer.want, offer.give];
  return t("advice.terms", { move, give: objects(give), get: objects(get) });
}

/**
 * An island's move as an instruction. Its message is `advice.VERB`, unless there is one that adds
 * the pending decision or the action's second word.
 */
export function describeMove(game: Game, action: string) {
  const [choice, pick] = pickOf(game, action);
  const own = firstOf(game.layout, (scenario) => scenario.hint?.(action, choice));
  if (own) return own;
  const words = action.split(" ");
  const [verb, second] = words;
  const last = words.at(-1) ?? "";
  const stem = `advice.${verb}`;
  const key = [`${stem}.${game.view.ask?.key}`, `${stem}.${second}`, stem].find(hasText);
  if (!key) return action;
  const [give = "", get = ""] = action.split(" for ");
  const move = t(key, {
    place: placeText(game, last),
    thing: thingText(game, last),
    name: game.nameOf(Number(partnerOf(game, words))),
    cards: objects(pick?.give ?? { [last]: 1 }),
    give: objects(cardsIn(give)),
    get: objects(verb === "bank" ? { [get]: 1 } : cardsIn(get)),
  });
  return withTerms(game, words, move);
}
