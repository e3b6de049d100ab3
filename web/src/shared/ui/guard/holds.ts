/** The rules for when a control ignores input. They know boxes and times, and no document. */

/** How long a change takes to be noticed. */
export const NOTICE_MS = 400;
/** A second press that comes sooner than this is taken for part of the first. */
export const DOUBLE_MS = 700;
/** For this long, the layout may still be making room for what a press opened. */
export const REFLOW_MS = 250;
/** How many pixels apart the halves of a double tap may land. */
const FINGER = 16;
/** A control that shifts by no more pixels than this is where it was. */
const DRIFT = 12;

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Point {
  x: number;
  y: number;
}

/** A control that can be used, as the player sees it. */
export interface Sight {
  box: Box;
  meaning: string;
}

/**
 * What changed the page: the player's input at that very moment, or something that they could not
 * foresee. A scroll or an animation only carries controls along, in plain sight.
 */
export type Cause = "input" | "news" | "motion";

interface Known extends Sight {
  /** Until when the player may not have noticed its last change. */
  strange: number;
}

interface Press<Control> {
  /** Where the finger was, or which key. */
  spot: Point | string;
  control: Control | null;
  meaning: string | undefined;
  at: number;
  /** Whether the page answered by itself, at once. */
  answered: boolean;
  /** Whether it sent a move. */
  moved: boolean;
  /** The controls that have changed since. */
  changed: Set<Control>;
}

const holds = (box: Box, { x, y }: Point, margin = 0) =>
  Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) <= margin;

const leaves = (box: Box, old: Box) =>
  Math.max(old.left - box.left, box.right - old.right, old.top - box.top, box.bottom - old.bottom) >
  DRIFT;

const overlap = (a: Box, b: Box) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > DRIFT &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > DRIFT;

export class Holds<Control> {
  private known = new Map<Control, Known>();
  private last: Press<Control> | null = null;
  private focus: { control: Control; at: number; strange: number } | null = null;

  /** Takes in the controls as they are now. */
  see(sights: Map<Control, Sight>, cause: Cause, now: number) {
    const { known, last } = this;
    if (last && cause === "input") last.answered = true;
    const reflowing = last?.answered && !last.moved && now < last.at + REFLOW_MS;
    // On a page that had no controls, nobody was aiming at anything.
    const surprise = cause === "news" && known.size > 0;
    // Whatever lay under a control that has gone is new at that spot.
    const vacated = [...known].flatMap(([control, { box }]) => (sights.has(control) ? [] : [box]));
    if (last?.control && known.has(last.control) && !sights.has(last.control)) {
      last.changed.add(last.control);
    }
    this.known = new Map();
    for (const [control, sight] of sights) {
      const old = known.get(control);
      const other = old?.meaning !== sight.meaning || vacated.some((x) => overlap(x, sight.box));
      const shifted = old && cause !== "motion" && leaves(sight.box, old.box);
      if (other || shifted) last?.changed.add(control);
      const strange = surprise && (other || (shifted && !reflowing));
      this.known.set(control, {
        ...sight,
        strange: strange ? now + NOTICE_MS : (old?.strange ?? 0),
      });
    }
  }

  /** Notes a tap, a click or a key, whether or not a control was there. */
  press(spot: Point | string, control: Control | null, at: number) {
    const meaning = control ? this.meaningOf(control) : undefined;
    this.last = { spot, control, meaning, at, answered: false, moved: false, changed: new Set() };
  }

  /** Notes that a move has been sent. */
  move() {
    if (this.last) this.last.moved = true;
  }

  /** Notes that the page, and not the player, has put the focus there. */
  focused(control: Control, cause: Cause, at: number) {
    this.focus = { control, at, strange: cause === "input" ? 0 : at + NOTICE_MS };
  }

  /** After another key, such as Tab, the next Enter is meant for where the focus now is. */
  steered(key: string) {
    this.focus = null;
    if (typeof this.last?.spot === "string" && this.last.spot !== key) this.last = null;
  }

  meaningOf(control: Control) {
    return this.known.get(control)?.meaning;
  }

  /** Whether a tap there would be the second half of a double tap. */
  doubles({ x, y }: Point, now: number) {
    const { last } = this;
    if (!last || typeof last.spot === "string" || now >= last.at + DOUBLE_MS) return false;
    return holds({ left: x, right: x, top: y, bottom: y }, last.spot, FINGER);
  }

  /** The controls that ignore a pointer now, each with the time at which it takes one again. */
  fromPointer(now: number) {
    const held = new Map<Control, number>();
    for (const [control, { box, strange }] of this.known) {
      const until = Math.max(strange, this.secondTap(control, box));
      if (until > now) held.set(control, until);
    }
    return held;
  }

  /** Whether the control ignores this key: Enter or Space on it, or else its shortcut. */
  fromKey(control: Control, key: string, repeat: boolean, now: number) {
    const { last, focus } = this;
    const shortcut = key !== "Enter" && key !== " ";
    const led = !shortcut && focus?.control === control ? focus : null;
    if (now < Math.max(this.known.get(control)?.strange ?? 0, led?.strange ?? 0)) return true;
    if (last?.spot !== key) return repeat;
    if (last.control === control && this.repeats(last)) return false;
    const again = shortcut || last.control === control || (led !== null && led.at >= last.at);
    return repeat || (again && now < last.at + DOUBLE_MS);
  }

  /** A press may be repeated if the page answered it alone, and the control still says the same. */
  private repeats({ control, meaning, answered, moved }: Press<Control>) {
    return answered && !moved && control !== null && this.meaningOf(control) === meaning;
  }

  private secondTap(control: Control, box: Box) {
    const { last } = this;
    if (!last || typeof last.spot === "string" || !holds(box, last.spot, FINGER)) return 0;
    // With what was tapped gone, or a miss, nothing at that spot was aimed at.
    const blind = last.control ? last.changed.has(last.control) : holds(box, last.spot);
    const stray =
      control === last.control
        ? !this.repeats(last)
        : last.moved || blind || last.changed.has(control);
    return stray ? last.at + DOUBLE_MS : 0;
  }
}
