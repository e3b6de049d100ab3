/** The kinds of intent in which a player puts something together. The others only show a panel. */
const DRAFTS = ["choose", "build", "trade"];

/** A scenario's intent says `gathers` if it is a draft too. */
type Any = { kind: string; key?: string; counters?: number; gathers?: true };

export interface Intending<I extends Any> {
  intent: I | null;
  /** The draft to which the panel on show gives way again. */
  interrupted?: I | null;
}

const isReading = (intent: Any | null) =>
  intent !== null && !DRAFTS.includes(intent.kind) && !intent.gathers;

/** A tap on the hand from under a panel knows nothing of the picks, and would start them afresh. */
const takesUp = (next: Any, draft?: Any | null) =>
  draft &&
  ("cards" in draft || "draft" in draft) &&
  next.kind === draft.kind &&
  next.key === draft.key &&
  next.counters === undefined;

/** Reading something leaves a draft as it was. */
export function intending<I extends Any>(now: Intending<I>, next: I | null): Intending<I> {
  const reading = isReading(now.intent);
  if (isReading(next)) return { intent: next, interrupted: reading ? now.interrupted : now.intent };
  const returns = reading && (next === null || takesUp(next, now.interrupted));
  return { intent: returns ? (now.interrupted ?? null) : next };
}
