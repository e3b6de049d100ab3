/** Where each held thing lies. Null is a free slot. */
export type Slots = (string | null)[];

/** The slots once `held` is what I hold. What stays keeps its slot, and every other one fills first. */
export function arrange(slots: Slots, held: string[]): Slots {
  const next = slots.map((key) => (key !== null && held.includes(key) ? key : null));
  const order = [...next.keys()].sort((a, b) => (a % 2) - (b % 2));
  for (const key of held.filter((each) => !next.includes(each))) {
    next[order.find((index) => next[index] === null) ?? next.length] = key;
  }
  return next;
}
