import type { Choice, Pick } from "../../../protocol";
import { add, type Cards, countOf, covers, total, without } from "../../../shared/cards";
import { t } from "../../../shared/text";
import { isOpen, whyClosed } from "../../../table/choices";

/** A trade being composed, from the side of the one who composes it. */
export interface Draft {
  give: Cards;
  want: Cards;
  /** The one seat that the offer is for. */
  to?: number;
}

/** Stands for a card of the other side's choosing. An offer with one invites counter-offers. */
export const ANY = "any";

export const withAny = (cards: Cards, count = 0) =>
  count > 0 ? { ...cards, [ANY]: count } : cards;

export type Side = "give" | "want";

export const NO_DRAFT: Draft = { give: {}, want: {} };

export const isComplete = ({ give, want }: Draft) => total(give) > 0 && total(want) > 0;

/** Adds or removes cards on one side. A good is on one side only, and I give only what I hold. */
export function shift(draft: Draft, side: Side, good: string, by: number, hand: Cards) {
  const other = side === "give" ? "want" : "give";
  const room =
    side === "give" && good !== ANY ? countOf(hand, good) - countOf(draft.give, good) : by;
  return {
    ...draft,
    [side]: add(draft[side], good, Math.min(by, room)),
    [other]: add(draft[other], good, -countOf(draft[other], good)),
  };
}

const words = (cards: Cards) =>
  Object.entries(cards)
    .map(([good, count]) => `${count} ${good}`)
    .join(" ");

export function offerAction({ give, want, to }: Draft, counters?: number) {
  const terms = `${words(give)} for ${words(want)}`;
  if (counters !== undefined) return `counter ${counters} with ${terms}`;
  return to === undefined ? `offer ${terms}` : `offer ${terms} to ${to}`;
}

/** The bank's trades that add up to exactly this draft, or null if none do. */
export function bankActions({ give, want }: Draft, picks: Pick[]): string[] | null {
  if (total(want) === 0) return total(give) === 0 ? [] : null;
  const [pick, ...others] = picks;
  if (!pick) return null;
  if (pick.give && pick.get && covers(give, pick.give) && covers(want, pick.get)) {
    const left = { give: without(give, pick.give), want: without(want, pick.get) };
    const rest = bankActions(left, picks);
    if (rest) return [pick.action, ...rest];
  }
  return bankActions({ give, want }, others);
}

/** The ways to begin a trade. A counter-offer begins from the offer that it answers. */
export const tradeChoices = (choices: Choice[]) =>
  choices.filter(
    ({ widget, key }) => widget === "bank" || (widget === "offer" && key !== "counter"),
  );

export function whyNoTrade(choices: Choice[]) {
  const ways = tradeChoices(choices);
  if (ways.some(isOpen)) return null;
  // Off turn the bank is always closed, so only the offer, which comes last, has a telling reason.
  const onTurn = choices.some((choice) => choice.key === "end" && isOpen(choice));
  const reasons = (onTurn ? ways.toReversed() : ways.slice(-1)).map(whyClosed);
  return [...new Set(reasons)].join(" ") || t("trade.closed");
}

export const counterChoice = (choices: Choice[], offer: number | undefined) =>
  choices.find(
    (choice) =>
      choice.widget === "offer" &&
      isOpen(choice) &&
      choice.picks.some((pick) => pick.offer === offer),
  );
