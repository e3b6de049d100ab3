import "./notice.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { openRules, type RuleAddress } from "../rules";
import { RuleLink } from "./RuleLink";

const SHOWN_MS = 3500;
/** A link must stay for long enough to be reached after the notice has been read. */
const LINKED_MS = 7000;
const MS_PER_LETTER = 60;
const notice = signal<{ text: string; rule?: RuleAddress } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

function dismiss() {
  notice.value = null;
}

/** Tells the player something in passing, such as why a choice is closed, and by which rule. */
export function notify(text: string, rule?: RuleAddress) {
  notice.value = text ? { text, rule } : null;
  clearTimeout(timer);
  timer = setTimeout(dismiss, Math.max(rule ? LINKED_MS : SHOWN_MS, MS_PER_LETTER * text.length));
}

/** The next press dismisses the notice, which would otherwise cover what that press opens. */
function pressed({ target }: Event) {
  if (!(target instanceof Element && target.closest(".notice a"))) dismiss();
}

export function Notice() {
  useEffect(() => {
    addEventListener("pointerdown", pressed, true);
    return () => removeEventListener("pointerdown", pressed, true);
  }, []);
  const { text, rule } = notice.value ?? {};
  function read(address: RuleAddress) {
    dismiss();
    openRules(address);
  }
  return (
    <div class="notice">
      <div role="alert">{text && <p key={text}>{text}</p>}</div>
      {rule && <RuleLink to={rule} aria-keyshortcuts="W" onOpen={() => read(rule)} />}
    </div>
  );
}
