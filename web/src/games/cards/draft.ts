import type { Choice, Pick } from "../../protocol";
import { type Cards, spread, sum } from "../../shared/cards";

/** Cards picked but not yet sent. Each is named by its good and its place: "ore 1". */
export interface Draft {
  give: string[];
  take: string[];
  deck: boolean;
  /** Whether the player is being asked if the turn should really end. */
  ending: boolean;
}

export const NO_DRAFT: Draft = { give: [], take: [], deck: false, ending: false };

const TAKING = ["take_from_market", "browse"];

export const idsOf = (cards: Cards) =>
  Object.entries(cards).flatMap(([good, count]) =>
    [...Array(count).keys()].map((place) => `${good} ${place}`),
  );

export const goodOf = (id: string) => id.split(" ")[0] as string;

export const cardsOf = (ids: string[]) =>
  ids.reduce<Cards>((cards, id) => sum(cards, { [goodOf(id)]: 1 }), {});

/** When there is no room for another card, the first one of another good makes way. */
export function toggled(ids: string[], id: string, room: number) {
  if (ids.includes(id)) return ids.filter((each) => each !== id);
  if (ids.length < room) return [...ids, id];
  const dropped = ids.find((each) => goodOf(each) !== goodOf(id)) ?? ids[0];
  return [...ids.filter((each) => each !== dropped), id];
}

export const roomIn = (choice?: Choice) =>
  Math.max(0, ...(choice?.picks ?? []).map(({ limit }) => limit ?? 0));

/** The cards that the server itself is asking for, and the side of the draft that holds them. */
export function demandOf(choices: Choice[]) {
  const choice = choices.find(({ widget }) => widget === "cards");
  if (!choice) return null;
  return { ...choice, side: TAKING.includes(choice.key) ? ("take" as const) : ("give" as const) };
}

function naming(picks: Pick[] | null | undefined, ids: string[]) {
  return spread(cardsOf(ids)).map((good) => picks?.find(({ target }) => target === good));
}

function picksFor(choices: Choice[], draft: Draft) {
  const demand = demandOf(choices);
  if (demand) {
    const ids = draft[demand.side];
    return ids.length === demand.count ? naming(demand.picks, ids) : null;
  }
  const { give, take, deck } = draft;
  const swap = choices
    .find(({ key }) => key === (deck ? "swap_deck" : "swap_market"))
    ?.picks.find(({ limit }) => limit === give.length);
  if (deck) return [swap, ...naming(swap?.then, give)];
  const taken = naming(swap?.then, take);
  return take.length === give.length ? [swap, ...taken, ...naming(taken[0]?.then, give)] : null;
}

/** What to send, once the draft is whole. */
export function actionsFor(choices: Choice[], draft: Draft) {
  const picks = picksFor(choices, draft);
  return picks?.every((pick) => pick !== undefined) ? picks.map(({ action }) => action) : null;
}
