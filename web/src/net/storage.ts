import { signal } from "@preact/signals";

/** A value kept in the browser and shared by its tabs. Without storage it lasts for the visit. */
export function remembered<T>(key: string, initial: T) {
  const read = (): T => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  };
  const current = signal(read());
  globalThis.addEventListener?.("storage", () => {
    current.value = read();
  });
  return {
    get: () => current.value,
    set(value: T) {
      current.value = value;
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // Storage is full or forbidden; the signal still holds the value.
      }
    },
  };
}

export const myName = remembered("landnam.name", "");
export const autoAnswer = remembered("landnam.auto_answer", true);
export const coaching = remembered<"off" | "verdicts" | "hints">("landnam.coaching", "hints");
/** The expected points that my moves have cost, at the tables where I was last coached. */
export const coachTallies = remembered<[table: string, lost: number][]>("landnam.tallies", []);
export const language = remembered("landnam.language", "");
export const theme = remembered<"auto" | "light" | "dark">("landnam.theme", "auto");
export const sounds = remembered("landnam.sounds", true);
export const shortcuts = remembered("landnam.shortcuts", true);
export const password = remembered("landnam.password", "");
export const guidedTable = remembered("landnam.guided", "");
