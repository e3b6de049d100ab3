import type { Sight } from "./holds";

const CONTROLS = "button, [role=button], a[href], summary, label, [type=radio], [type=checkbox]";
const CLOSED = ":disabled, [aria-disabled=true]";
/** A button's words may be the same for every offer, and for every thing in a list. */
const OWNERS = ".offer, .listing";
const SUBJECT = "h3, dd [aria-label], :scope > div > b";

export const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? (target.closest("label") ?? target.closest(CONTROLS)) : null;

const nameOf = (element: Element) =>
  element.getAttribute("aria-label") ?? element.textContent ?? "";

function wordsOf(control: Element) {
  // One that only opens a closer look does so whatever it shows.
  if (control.matches("[aria-haspopup], [aria-expanded]")) return "";
  // A stack of cards or a player's panel is known by what it stands for, whatever it says.
  const { good, anchor } = (control as HTMLElement).dataset;
  const words = good ?? anchor ?? nameOf(control);
  // A count that ticks does not change what a tap does, unless the tap makes a move.
  return control.matches("[data-choice], [data-reply]") ? words : words.replace(/\d/g, "");
}

function meaningOf(control: Element) {
  const owner = control.closest(OWNERS);
  const { choice, action, reply, offer } = (control as HTMLElement).dataset;
  const subject = owner ? [...owner.querySelectorAll(SUBJECT)].map(nameOf) : [];
  return [choice, action, reply, offer, wordsOf(control), ...subject].join("|");
}

/** Every control that is on show and can be used. */
export function look() {
  const sights = new Map<Element, Sight>();
  for (const control of document.querySelectorAll(CONTROLS)) {
    if (control.matches(CLOSED) || controlOf(control) !== control) continue;
    const box = control.getBoundingClientRect();
    if (box.width > 0) sights.set(control, { box, meaning: meaningOf(control) });
  }
  return sights;
}
