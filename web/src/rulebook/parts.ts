import type { BookPart, Links } from "../games/book";
import { book as cards } from "../games/cards/book";
import cardLinks from "../games/cards/links.json";
import { book as dice } from "../games/dice/book";
import diceLinks from "../games/dice/links.json";
import { book as island } from "../games/island/book";
import islandLinks from "../games/island/links.json";
import { SCENARIO_BOOKS, SCENARIO_LINKS } from "../games/island/registry/book";
import { addArt } from "../shared/art/extend";

const PARTS: BookPart[] = [island, ...SCENARIO_BOOKS, dice, cards];

// The book may be opened from the lobby, where no table has brought the scenarios' art.
for (const { art = {} } of PARTS) addArt(art);

/** In the order of the contents. */
export const COVERS = PARTS.flatMap(({ covers = [] }) => covers).sort(
  (a, b) => (a.order ?? 0) - (b.order ?? 0),
);

export const PICTURES = PARTS.flatMap(({ pictures }) => pictures);

/** By family or scenario. */
export const LINKS: Record<string, Links> = {
  island: islandLinks,
  ...SCENARIO_LINKS,
  dice: diceLinks,
  cards: cardLinks,
};
