import type { Choice } from "../protocol";
import { reasonText } from "../text";

/** Widgets that need a target picked before anything can be sent. */
const PICKERS: Choice["widget"][] = ["board", "cards", "player", "options"];

export const isOpen = (choice: Choice) => choice.closed === null;

export const needsPick = (choice: Choice) => PICKERS.includes(choice.widget);

export const whyClosed = (choice: Choice) => choice.closed && reasonText(choice.closed);

/** The decision that must be made before play goes on: it comes first, free, and alone is open. */
export function demanded([first, ...rest]: Choice[]) {
  const alone = first && isOpen(first) && !rest.some(isOpen);
  return alone && needsPick(first) && first.cost === null ? first : undefined;
}

/** The piece that a board choice puts down. */
export const pieceOf = (choice: Choice) => choice.key.replace(/^place_/, "");
