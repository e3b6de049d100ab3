import { signal } from "@preact/signals";

const measure = () => ({ width: innerWidth, height: innerHeight });

/** The visible part of the window, in CSS pixels. */
export const screenSize = signal(measure());

// The style sheets use this query too.
const SMALL = matchMedia("(width < 860px), (height < 520px)");

/** Whether the screen is a phone's or a small tablet's, upright or sideways. */
export const compact = signal(SMALL.matches);

addEventListener("resize", () => {
  screenSize.value = measure();
  compact.value = SMALL.matches;
});
