import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { t } from "../text";
import { notify } from "./Notice";

/** A component whose code is fetched when it is first shown. `Failed` stands in if that fails. */
export function lazy<P extends object>(
  load: () => Promise<ComponentType<P>>,
  Failed?: ComponentType<P>,
) {
  const loaded = signal<ComponentType<P> | null>(null);
  let asked = false;
  return function Lazy(props: P) {
    if (!asked) {
      asked = true;
      load().then(
        (component) => {
          loaded.value = component;
        },
        () => {
          if (Failed) loaded.value = Failed;
          else notify(t("line.reload"));
        },
      );
    }
    const Loaded = loaded.value;
    return Loaded && <Loaded {...props} />;
  };
}
