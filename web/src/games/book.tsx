/** What a family or a scenario gives the rulebook, and the plainest of its pictures. */
import type { ComponentChild, ComponentChildren, ComponentType } from "preact";
import type { Art } from "../shared/art/extend";
import type { Cards } from "../shared/cards";
import type { Language } from "../shared/text/language";
import { Goods } from "../shared/ui/Goods";

/** The groups of the contents. */
export const SHELVES = ["base", "sea", "further", "variants", "small"] as const;

export interface Cover {
  /** A chapter. A section with a cover of its own is listed in the contents too. */
  rule: string;
  shelf: (typeof SHELVES)[number];
  /** Lower numbers come first on the shelf, and the usual one is 0. */
  order?: number;
  art: ComponentChild;
}

export interface Illustration {
  /** The address of its section. */
  rule: string;
  Art: ComponentType;
  caption: Record<Language, string>;
}

/** What a `book.tsx` exports as `book`. It loads with the rulebook. */
export interface BookPart {
  covers?: Cover[];
  pictures: Illustration[];
  /** What its pictures draw by name, since the table that brings it may not be loaded. */
  art?: Art;
}

/** What a `links.json` holds: by the address of a section, the topics that lead there. */
export type Links = Record<string, string[]>;

/** Things side by side. */
export const Display = ({ children }: { children: ComponentChildren }) => (
  <div class="display">{children}</div>
);

/** A sign between the things of a `Display`. */
export const sign = (text: string) => <span class="display-sign">{text}</span>;

export const exhibit = (art: ComponentChild, label?: string, large = false) => (
  <span class="exhibit" data-large={large}>
    {art}
    {label && <small>{label}</small>}
  </span>
);

export const PriceList = ({
  rows,
}: {
  rows: [art: ComponentChild, name: string, cost: Cards][];
}) => (
  <div class="price-list">
    {rows.map(([art, name, cost]) => [
      art,
      <b key={name}>{name}</b>,
      <Goods key="cost" cards={cost} />,
    ])}
  </div>
);
