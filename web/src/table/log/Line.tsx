import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import { locale } from "../../shared/text";
import { type TableContext, useTable } from "../context";
import { noticeText } from "../seats/notices";
import { Said } from "./Chat";
import type { Entry, Facts } from "./entries";

/** How a game words its events. */
export type LineOf = (event: Facts, context: TableContext) => ComponentChild;

function draw(entry: Entry, lineOf: LineOf, context: TableContext) {
  if ("event" in entry) {
    return (
      <p class="line" data-kind={entry.event.kind}>
        {lineOf(entry.event, context)}
      </p>
    );
  }
  if ("notice" in entry) {
    return (
      <p class="line" data-kind="notice">
        <b>{noticeText(context.table, entry.notice)}</b>
      </p>
    );
  }
  return <Said table={context.table} line={entry.said} />;
}

/** A line is drawn once: the past does not change, and a long game has a great deal of it. */
export function Line({ entry, lineOf }: { entry: Entry; lineOf: LineOf }) {
  const context = useTable();
  const edition = `${locale()} ${context.table.take_backs} ${context.more}`;
  return useMemo(() => draw(entry, lineOf, context), [edition]);
}
