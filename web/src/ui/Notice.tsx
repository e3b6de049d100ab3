import "./notice.css";
import { signal } from "@preact/signals";

const SHOWN_MS = 3500;
const MS_PER_LETTER = 60;
const notice = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

/** Tells the player something in passing, such as why a choice is closed. */
export function notify(text: string) {
  notice.value = text;
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      notice.value = "";
    },
    Math.max(SHOWN_MS, MS_PER_LETTER * text.length),
  );
}

export function Notice() {
  return (
    <div class="notice" role="alert">
      {notice.value && <p key={notice.value}>{notice.value}</p>}
    </div>
  );
}
