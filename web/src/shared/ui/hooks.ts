import { useEffect, useState } from "preact/hooks";
import type { Catalogue } from "../../protocol";
import { type Answer, fetchCatalogue } from "../net/api";

export function useListener(target: EventTarget, type: string, listener: (event: Event) => void) {
  useEffect(() => {
    target.addEventListener(type, listener);
    return () => target.removeEventListener(type, listener);
  }, [target, type, listener]);
}

/** While a dialog is open, Escape only closes that. */
export function useEscape(cancel: () => void) {
  useListener(window, "keydown", (event) => {
    if ((event as KeyboardEvent).key === "Escape" && !document.querySelector(":modal")) cancel();
  });
}

export function useCatalogue() {
  const [answer, setAnswer] = useState<Answer<Catalogue> | null>(null);
  useEffect(() => {
    fetchCatalogue().then(setAnswer);
  }, []);
  return answer;
}
