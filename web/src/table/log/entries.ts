import type { ChatLine, Event, Notice } from "../../protocol";
import { hasText } from "../../shared/text";

/** An event as the log sees it. Joining two of them, or adding context, may give it new facts. */
export interface Facts {
  kind: string;
  [fact: string]: unknown;
}

export const factsOf = (event: Event) => event as unknown as Facts;

type Contents = { event: Facts } | { said: ChatLine; index: number } | { notice: Notice };
export type Entry = { key: string } & Contents;
/** Its order is the index of its event, or half less than that of the event that follows it. */
export type Placed = Entry & { order: number };

/** The events that have a message `PREFIX.KIND`, with the chat between them where it was said. */
export function entriesOf(
  events: Facts[],
  chat: ChatLine[],
  prefix: string,
  join: (earlier: Facts, later: Facts) => Facts | null,
): Placed[] {
  const happened: { key: string; order: number; event: Facts }[] = [];
  for (const [order, event] of events.entries()) {
    if (!hasText(`${prefix}.${event.kind}`)) continue;
    const last = happened.at(-1);
    const both = last && join(last.event, event);
    if (both) happened.pop();
    happened.push({ key: `event ${order}`, order, event: both ?? event });
  }
  const said = chat.map((line, index) => ({
    key: `chat ${index}`,
    order: line.after - 0.5,
    said: line,
    index,
  }));
  return [...happened, ...said].sort((a, b) => a.order - b.order);
}

const rankOf = (entry: Entry) =>
  "notice" in entry ? entry.notice.said - 0.5 : "said" in entry ? entry.index : 0;

/** The same entries, with each of the server's notices where it was given. */
export function withNotices(entries: Placed[], notices: Notice[]): Placed[] {
  const given = notices.map((notice, index) => ({
    key: `notice ${index}`,
    order: notice.after - 0.5,
    notice,
  }));
  return [...entries, ...given].sort((a, b) => a.order - b.order || rankOf(a) - rankOf(b));
}
