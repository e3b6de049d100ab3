import { signal } from "@preact/signals";
import type { MapEdit } from "../../protocol";

/** A value kept in the browser and shared by its tabs. Without storage it lasts for the visit. */
export function remembered<T>(key: string, initial: T) {
  const read = (otherwise: T): T => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  };
  const current = signal(read(initial));
  let isStored = true;
  globalThis.addEventListener?.("storage", () => {
    if (isStored) current.value = read(initial);
  });
  function set(value: T) {
    current.value = value;
    try {
      localStorage.setItem(key, JSON.stringify(value));
      isStored = true;
    } catch {
      // Storage is full or forbidden; the signal still holds the value.
      isStored = false;
    }
  }
  return {
    get: () => current.value,
    set,
    /** It reads the storage again, since a tab that was asleep has missed what others wrote. */
    update: (change: (value: T) => T) =>
      set(change(isStored ? read(current.peek()) : current.peek())),
  };
}

export const myName = remembered("landnam.name", "");
export const autoAnswer = remembered("landnam.auto_answer", true);
export const coaching = remembered<"off" | "verdicts" | "hints">("landnam.coaching", "hints");
export const language = remembered("landnam.language", "");
export const theme = remembered<"auto" | "light" | "dark">("landnam.theme", "auto");
export const sounds = remembered("landnam.sounds", true);
export const shortcuts = remembered("landnam.shortcuts", true);
export const password = remembered("landnam.password", "");
export const guidedTable = remembered("landnam.guided", "");

export interface HeldMap {
  edit: MapEdit;
  /** What the server has as the map's stamp, or null if it has no such map yet. */
  replaces: string | null;
  /** For the next save. */
  stamp: string;
}

/** By id: the edits that the server has not confirmed yet, so that a reload loses nothing. */
export const unsavedMaps = remembered<Record<string, HeldMap>>("landnam.unsaved_maps", {});
