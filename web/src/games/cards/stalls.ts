import { type Cards, spread } from "../../shared/cards";

/** The market's places from left to right, each with its good. */
export type Stalls = (string | null)[];

/** Cards that stay keep their places, and new ones fill the gaps. Those picked are first to go. */
export function restocked(before: Stalls, market: Cards, picked: number[]): Stalls {
  const unplaced = spread(market);
  const stalls: Stalls = before.map(() => null);
  const places = [...before.keys()];
  for (const place of [...places.filter((each) => !picked.includes(each)), ...picked]) {
    const found = unplaced.indexOf(before[place] ?? "");
    if (found >= 0) stalls[place] = unplaced.splice(found, 1)[0] ?? null;
  }
  return [...stalls.map((good) => good ?? unplaced.shift() ?? null), ...unplaced];
}
