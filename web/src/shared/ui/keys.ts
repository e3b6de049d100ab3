import { shortcuts } from "../net/storage";
import { usesKeys } from "./focus";
import { admitsKey } from "./guard";

import { isTyping } from "./typing";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** The places of a board or a sheet that take a move. */
const PLACES = ".target, .sheet-spot[data-lit=true]";

export const isTouch = () => !usesKeys() && matchMedia("(pointer: coarse)").matches;

const find = (selector: string) => document.querySelector<HTMLElement>(selector);

function centre(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2] as const;
}

/** Focuses the nearest place in that direction, where distance sideways counts for more. */
function step(from: Element, [dx, dy]: [number, number]) {
  const [x, y] = centre(from);
  const [best] = [...document.querySelectorAll<HTMLElement>(PLACES)]
    .map((place) => {
      const [there, down] = centre(place);
      const ahead = (there - x) * dx + (down - y) * dy;
      return { place, ahead, cost: ahead + 2 * Math.abs((there - x) * dy + (down - y) * dx) };
    })
    .filter(({ ahead }) => ahead > 1)
    .sort((a, b) => a.cost - b.cost);
  best?.place.focus({ preventScroll: true });
}

function shortcut(control: HTMLElement | null, event: KeyboardEvent) {
  if (control && admitsKey(control, event)) control.click();
}

function press(event: KeyboardEvent) {
  const from = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey || isTyping(from) || find("dialog[open]")) {
    return;
  }
  const arrow = ARROWS[event.key];
  const letter = shortcuts.get() && !event.repeat && /^[a-z]$/i.test(event.key);
  const key = event.key.toUpperCase();
  if (arrow && from.matches(PLACES)) step(from, arrow);
  else if (letter && key === "B") find(PLACES)?.focus({ preventScroll: true });
  else if (letter) shortcut(find(`[aria-keyshortcuts=${key}]`), event);
  else return;
  event.preventDefault();
}

export function watchKeys() {
  addEventListener("keydown", press);
}
