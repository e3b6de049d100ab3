import type { Mistake, Step } from "../protocol";

/** The nearest of some steps in a direction. They must be in order. */
export const nearest = (stops: number[], from: number, by: 1 | -1) =>
  by > 0 ? stops.find((stop) => stop > from) : stops.findLast((stop) => stop < from);

/** The first step of each turn, and the end of the game. */
export const turnStops = (steps: Step[]) =>
  [...steps.keys()].filter((n) => steps[n]?.turn !== steps[n - 1]?.turn || n === steps.length - 1);

/** The chosen seat's mistakes, or everyone's if it has none. */
export function mistakeStops(mistakes: Mistake[], seat: number) {
  const own = mistakes.filter((mistake) => mistake.seat === seat);
  return (own.length > 0 ? own : mistakes).map(({ move }) => move);
}
