import { signal } from "@preact/signals";
import type { ComponentChild, ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { TableInfo } from "../protocol";
import { about, tableTopics } from "../shared/rules";

/** What a family's `Help` is given: the table's chapters, to place among its own lines. */
export interface HelpProps {
  children: ComponentChildren;
}

/** What the rulebook knows of the table that lies under it. */
export interface TableBelow {
  table: TableInfo;
  /** A waiting room learns these two from its example board, a moment after it opens. */
  family?: string;
  scenarios?: string[];
  isMyMove?: boolean;
  help?(chapters: ComponentChildren): ComponentChild;
}

/** Whose links hold at a table. A scenario changes its family's rules, and a later one wins. */
export const ownersAt = ({ scenarios = [], family }: TableBelow) => [
  ...scenarios.toReversed(),
  ...(family ? [family] : []),
];

export const tableBelow = signal<TableBelow | null>(null);

/** Has the rulebook begin with this table's rules, for as long as the table is on show. */
export function useRulesOf(table: TableBelow) {
  useLayoutEffect(() => {
    tableBelow.value = table;
    return () => {
      if (tableBelow.peek() === table) tableBelow.value = null;
    };
  });
  const topics = about(...ownersAt(table).map((owner) => `at.${owner}`));
  useLayoutEffect(() => {
    tableTopics.value = topics;
    return () => {
      tableTopics.value = "";
    };
  }, [topics]);
}
