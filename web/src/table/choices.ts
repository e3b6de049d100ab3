import type { Choice } from "../protocol";
import type { Cards } from "../shared/cards";
import { about } from "../shared/rules";
import { hasText, reasonText } from "../shared/text";

export const isOpen = (choice: Choice) => choice.closed === null;

export const whyClosed = (choice: Choice) => choice.closed && reasonText(choice.closed);

/** A choice's rule: the one that closes it, if that has a section of its own. */
export const ruleOf = (choice?: Choice) =>
  about(choice?.closed && `reason.${choice.closed.key}`, choice && `choice.${choice.key}`);

/** The counted goods in a part of an action's text, such as "2 wool 1 ore". */
export function cardsIn(words: string): Cards {
  const counted = [...words.matchAll(/(\d+) ([a-z_]+)/g)].filter(([, , x]) => hasText(`good.${x}`));
  return Object.fromEntries(counted.map(([, count, good]) => [good, Number(count)]));
}
