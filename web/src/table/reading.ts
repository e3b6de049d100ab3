import { signal } from "@preact/signals";
import type { ComponentChild, ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { TableInfo } from "../protocol";

/** What a family's `Help` is given: the table's chapters, to place among its own lines. */
export interface HelpProps {
  children: ComponentChildren;
}

/** What the rulebook knows of the table that lies under it. */
export interface TableBelow {
  table: TableInfo;
  /** Unknown until the game starts, as is all that follows. */
  family?: string;
  scenarios?: string[];
  isMyMove?: boolean;
  help?(chapters: ComponentChildren): ComponentChild;
}

export const tableBelow = signal<TableBelow | null>(null);

/** Has the rulebook begin with this table's rules, for as long as the table is on show. */
export function useRulesOf(table: TableBelow) {
  useLayoutEffect(() => {
    tableBelow.value = table;
    return () => {
      if (tableBelow.peek() === table) tableBelow.value = null;
    };
  });
}
