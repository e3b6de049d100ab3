import { useEffect, useRef, useState } from "preact/hooks";
import type { Answer } from "../net/api";
import { isPassing } from "../net/me";
import { reasonText } from "../text";
import { useListener } from "./hooks";
import { notify } from "./Notice";

/** An answer that is asked for again while the page is in sight. It outlasts a lost connection. */
export function usePolled<T>(load: () => Promise<Answer<T>>, everyMs: number) {
  const [answer, setAnswer] = useState<Answer<T> | null>(null);
  const [isStale, setStale] = useState(false);
  const order = useRef({ asked: 0, shown: 0 }).current;

  async function refresh() {
    const number = ++order.asked;
    const next = await load();
    if (number < order.shown) return;
    order.shown = number;
    const isLost = Boolean(next.refusal && isPassing(next.refusal));
    setStale(isLost);
    setAnswer((before) => (isLost && before?.value ? before : next));
  }
  /** Shows what the server answered to a change, which is newer than any request under way. */
  function show(value: T) {
    order.shown = ++order.asked;
    setAnswer({ value });
  }
  const poll = () => void (document.hidden || refresh());
  useEffect(() => {
    refresh();
    const timer = setInterval(poll, everyMs);
    return () => clearInterval(timer);
  }, []);
  useListener(document, "visibilitychange", poll);
  return { answer, isStale, refresh, show };
}

export interface Page<T> {
  items: T[];
  hasMore: boolean;
}

/** A list that shows a few items, then the rest of its first page, then older pages. */
export function usePages<T>(
  first: Page<T>,
  few: number,
  keyOf: (item: T) => string,
  load: (skip: number) => Promise<Answer<Page<T>>>,
) {
  const [unfolded, setUnfolded] = useState(false);
  // It has the first page too, so that no gap opens when new items push others off that page.
  const [older, setOlder] = useState<Page<T> | null>(null);
  const fresh = new Set(first.items.map(keyOf));
  const all = [...first.items, ...(older?.items ?? []).filter((item) => !fresh.has(keyOf(item)))];
  const isFolded = !unfolded && all.length > few;

  async function more() {
    setUnfolded(true);
    if (isFolded) return;
    const { value, refusal } = await load(all.length);
    if (!value) return notify(reasonText(refusal));
    const known = new Set(all.map(keyOf));
    const added = value.items.filter((item) => !known.has(keyOf(item)));
    setOlder({ items: [...all, ...added], hasMore: value.hasMore });
  }
  const hasMore = isFolded || (older ?? first).hasMore;
  return { items: isFolded ? all.slice(0, few) : all, more: hasMore ? more : null };
}
