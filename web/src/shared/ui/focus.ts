/** Keeps the keyboard's focus on what the game asks for, and never lets it fall off the page. */
import { lead } from "./guard";
import { isTyping } from "./typing";

const OPEN = ":not(:disabled, [aria-disabled=true])";
const COVER = "[data-choice=uncover]";
/** What a player must attend to, the most pressing first. */
const PRESSING = [
  COVER,
  ".proposal",
  `[data-reply=confirm]${OPEN}`,
  `.offer [data-reply]${OPEN}`,
  `.tray :is(button, input):not(.icon-button)${OPEN}`,
  ".target[data-state=lit]",
  ".turn-buttons.resources button",
  `[data-choice=roll]${OPEN}`,
];
const OTHERWISE = `:is(.actions, .turn-buttons, .cg-hand) button${OPEN}`;
/** In these the player is at work, and the focus stays near where it was. */
const WORKPLACES = "dialog[open], form, fieldset, .trade-side";
const USABLE = `:is(button, input, select, a[href])${OPEN}`;

let byKeyboard = false;
/** The focused element and those around it, from the inside out. */
let trail: HTMLElement[] = [];
let asked: string | undefined;

export const usesKeys = () => byKeyboard;

const shown = (element: Element) => element.getClientRects().length > 0;
const find = (selector: string, within: ParentNode = document) =>
  [...within.querySelectorAll<HTMLElement>(selector)].find(shown);
const pressingNow = () => PRESSING.find((selector) => find(selector));

/** Whether the focus is on nothing that takes a key. */
function adrift() {
  const here = document.activeElement;
  return !here || here.matches("body, :disabled, [data-resting]") || !shown(here);
}

/** With no control to go to, the focus rests on what is left around it, so Tab goes on from there. */
function rest(on: HTMLElement) {
  if (!on.hasAttribute("tabindex")) {
    on.tabIndex = -1;
    on.toggleAttribute("data-resting", true);
  }
  on.focus({ preventScroll: true });
}

function recover() {
  const around = trail.filter((element) => element.isConnected && !element.matches(":disabled"));
  const [nearest] = around.filter(shown);
  // The player has put the focus away, or it is resting already.
  const settled = nearest === trail[0];
  const workplace = find("dialog[open]") ?? nearest?.closest<HTMLElement>(WORKPLACES);
  if (settled && !nearest?.matches("[data-resting]")) return;
  const inside = around.filter((element) => workplace?.contains(element));
  const neighbour = inside.map((element) => find(USABLE, element)).find(Boolean);
  const next = neighbour ?? (workplace ? undefined : find(pressingNow() ?? OTHERWISE));
  if (next) lead(next);
  else if (nearest && !settled) rest(nearest);
}

/** Moves the focus to what the game asks for. A move often removes the control that made it. */
export function focusPrompt() {
  const here = document.activeElement;
  if (!byKeyboard || isTyping(here)) return;
  if (find("dialog[open]")) return;
  const pressing = pressingNow();
  const wanted = pressing ? !here?.matches(pressing) : adrift();
  const next = wanted && find(pressing ?? OTHERWISE);
  if (next) lead(next);
}

/** To be called after each change of the page. */
export function keepFocus() {
  const before = asked;
  // A screen reader must find the cover too, and its user may never press a key.
  const cover = find(COVER);
  asked = byKeyboard ? pressingNow() : cover && COVER;
  if (cover && (asked !== before || adrift()) && !find("dialog[open]")) return lead(cover);
  if (!byKeyboard) return;
  if (adrift()) recover();
  if (asked && asked !== before && PRESSING.indexOf(asked) < rank(before)) focusPrompt();
}

const rank = (selector?: string) => (selector ? PRESSING.indexOf(selector) : PRESSING.length);

export function watchFocus() {
  const note = ({ type }: Event) => {
    byKeyboard = type === "keydown";
  };
  addEventListener("keydown", note, true);
  addEventListener("pointerdown", note, true);
  addEventListener("focusin", (event) => {
    const path = event.composedPath().filter((each) => each instanceof HTMLElement);
    trail = path.slice(0, path.indexOf(document.body));
  });
}
