import { t } from "../../shared/text";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A table is slow when its timer is over an hour. Its clocks then run while people are away. */
export const isSlow = (timer: number | null) => timer !== null && timer > HOUR;

export function timerText(seconds: number | null) {
  if (seconds === null) return t("timer.off");
  if (seconds % DAY === 0) return t("timer.days", { count: seconds / DAY });
  if (seconds % HOUR === 0) return t("timer.hours", { count: seconds / HOUR });
  if (seconds % MINUTE === 0) return t("timer.minutes", { count: seconds / MINUTE });
  return t("timer.seconds", { seconds });
}

/** What a clock shows: its two largest units, and never more time than there is. */
export function clockText(seconds: number) {
  const days = Math.floor(seconds / DAY);
  const hours = Math.floor((seconds % DAY) / HOUR);
  const minutes = Math.floor((seconds % HOUR) / MINUTE);
  if (days > 0) return t("clock.days", { days, hours });
  if (seconds > HOUR) return t("clock.hours", { hours, minutes });
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}
