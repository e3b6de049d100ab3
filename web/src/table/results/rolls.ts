import type { Review } from "../../protocol";
import type { Facts } from "../log/entries";

const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export interface Roll {
  total: number;
  /** A player chose it, so it says nothing of luck. */
  set: boolean;
}

/** Whether the roll just after this event was chosen by a player. */
export type SetsDice = (before: Facts) => boolean;

export const rollsIn = (events: Facts[], setsDice: SetsDice): Roll[] =>
  events.flatMap(({ kind, total }, index) => {
    if (kind !== "rolled") return [];
    const before = events[index - 1];
    return { total: Number(total), set: !!before && setsDice(before) };
  });

/** How often chance brought each total, against the average for as many fair rolls. */
export function tallyOf(rolls: Roll[]): Review["rolls"] {
  const rolled = rolls.filter(({ set }) => !set);
  return TOTALS.map((total) => ({
    name: String(total),
    count: rolled.filter((roll) => roll.total === total).length,
    expected: (rolled.length * (6 - Math.abs(7 - total))) / 36,
  }));
}
