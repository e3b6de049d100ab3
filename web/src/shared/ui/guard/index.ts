/** A tap does what the player saw. This watches the whole document, so no control has to ask. */
import "./guard.css";
import { isTyping } from "../typing";
import { type Cause, DOUBLE_MS, Holds, type Point } from "./holds";
import { controlOf, look } from "./sights";

const HELD = "data-held";
const MOVING = "main[aria-busy=true]";
/** What the page does while one of these is being handled is the player's own doing. */
const INPUTS = ["click", "keydown", "input", "change", "close"];
const GESTURES = ["pointerdown", "mousemove", "touchmove", "wheel"];

/** A press that has begun, and whose click is still to come. */
interface Begun {
  spot: Point | string;
  control: Element | null;
  meaning: string | undefined;
  stray: boolean;
  /** Whether it is the second half of a double tap. */
  double: boolean;
}

const holds = new Holds<Element>();
let held = new Map<Element, number>();
let begun: Begun | null = null;
let input: Event | null = null;
/** A click on a label is sent on to its input, as part of the same press. */
let labelled: EventTarget | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;
let frame = 0;

// Preact draws in a microtask, so the event that it answers is still being dispatched.
const causeNow = (): Cause =>
  !input?.eventPhase ? "news" : GESTURES.includes(input.type) ? "motion" : "input";

function mark() {
  const now = performance.now();
  const next = holds.fromPointer(now);
  for (const control of held.keys()) if (!next.has(control)) control.removeAttribute(HELD);
  for (const control of next.keys()) control.toggleAttribute(HELD, true);
  held = next;
  clearTimeout(timer);
  if (held.size > 0) timer = setTimeout(mark, Math.ceil(Math.min(...held.values()) - now));
}

function review(cause: Cause) {
  if (document.querySelector(MOVING)) holds.move();
  holds.see(look(), cause, performance.now());
  mark();
}

const follow = () => review("motion");

function followSoon() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(follow);
}

/** The held control that the pointer would have found there. */
function heldAt({ x, y }: Point) {
  if (held.size === 0) return null;
  for (const control of held.keys()) control.removeAttribute(HELD);
  const found = controlOf(document.elementFromPoint(x, y));
  for (const control of held.keys()) control.toggleAttribute(HELD, true);
  return found && held.has(found) ? found : null;
}

function begin(spot: Begun["spot"], control: Element | null, stray: boolean, double = false) {
  begun = { spot, control, stray, double, meaning: control ? holds.meaningOf(control) : undefined };
}

function swallow(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent) {
  const spot = { x: event.clientX, y: event.clientY };
  const under = heldAt(spot);
  begin(
    spot,
    under ?? controlOf(event.target),
    under !== null,
    holds.doubles(spot, performance.now()),
  );
}

/** Whether a key may work this control. If so, the press is noted. */
export function admitsKey(control: Element, { key, repeat }: KeyboardEvent) {
  const now = performance.now();
  if (holds.fromKey(control, key, repeat, now)) return false;
  holds.press(key, control, now);
  return true;
}

function onKeyDown(event: KeyboardEvent) {
  const { key, target } = event;

  const works = key === "Enter" || key === " ";
  const control = works && !isTyping(target) ? controlOf(target) : null;
  if (!works) holds.steered(key);
  // Space clicks when it is let go, however long it was down.
  if (event.repeat && key === " " && begun?.control === control && !begun.stray) return;
  const stray = control !== null && !admitsKey(control, event);
  begin(key, control, stray);
  if (stray) swallow(event);
}

/** Whether the control has changed, or another has come, since the press began. */
function switched(press: Begun, control: Element | null) {
  if (press.control && holds.meaningOf(press.control) !== press.meaning) return true;
  if (!control || control === press.control || typeof press.spot === "string") return false;
  // A browser gives a near miss to the nearest control, which is fine if that one is not held.
  return press.control !== null || held.has(control);
}

function onClick(event: MouseEvent) {
  const { target } = event;
  const [press, control, passedOn] = [begun, controlOf(target), target === labelled];
  begun = labelled = null;
  if (passedOn) return;
  // A screen reader's click may come with no press before it.
  const stray = press ? press.stray || switched(press, control) : control && held.has(control);
  if (stray) swallow(event);
  else if (control instanceof HTMLLabelElement && target !== control.control) {
    labelled = control.control;
  }
  // An ignored second tap does not prolong the wait, or an impatient player would never get through.
  if (!press || typeof press.spot === "string" || (stray && press.double)) return;
  holds.press(press.spot, stray ? press.control : control, performance.now());
  mark();
}

/** A press that ends without a click, such as a drag, must not be taken for the start of the next. */
function onRelease() {
  const ended = begun;
  setTimeout(() => {
    if (begun === ended) begun = null;
  }, DOUBLE_MS);
}

/** Moves the focus for the player, whose next key may still be meant for where it was. */
export function lead(to: HTMLElement) {
  to.focus({ preventScroll: true });
  holds.focused(to, causeNow(), performance.now());
}

/** Starts the guard. `changed` is called whenever the page has changed. */
export function guardTaps(changed: () => void) {
  const early = { capture: true, passive: true };
  const note = (event: Event) => {
    if (event.isTrusted) input = event;
  };
  for (const type of [...INPUTS, ...GESTURES]) addEventListener(type, note, early);
  for (const type of ["scroll", "resize"]) addEventListener(type, follow, early);
  for (const type of ["animationend", "transitionend"]) addEventListener(type, followSoon, early);
  for (const type of ["pointerup", "pointercancel", "keyup"])
    addEventListener(type, onRelease, early);
  document.addEventListener("pointerdown", onPointerDown, true);
  document.addEventListener("keydown", onKeyDown, true);
  document.addEventListener("click", onClick, true);
  // A stray press must not take the focus or select text, nor a double tap close what it opened.
  document.addEventListener("mousedown", (event) => begun?.stray && event.preventDefault(), true);
  document.addEventListener("cancel", (event) => begun?.double && event.preventDefault(), true);
  new MutationObserver((changes) => {
    if (changes.every(({ attributeName }) => attributeName === HELD)) return;
    review(causeNow());
    changed();
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
}
