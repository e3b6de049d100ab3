import { locale } from ".";

const DAY_MS = 86_400_000;
const midnight = (date: Date) => new Date(date).setHours(0, 0, 0, 0);

/** A past moment, in seconds since 1970: with its time today and yesterday, and else its date. */
export function whenText(seconds: number, now = new Date()) {
  const date = new Date(seconds * 1000);
  const days = Math.round((midnight(date) - midnight(now)) / DAY_MS);
  if (days === 0 || days === -1) {
    const day = new Intl.RelativeTimeFormat(locale(), { numeric: "auto" }).format(days, "day");
    return `${day} ${date.toLocaleTimeString(locale(), { timeStyle: "short" })}`;
  }
  const year = date.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(locale(), { day: "numeric", month: "short", year });
}
