import { t } from "../shared/text";
import { useEditor } from "./context";

const USUAL = 4;

export const usualPlayers = (counts: number[]) =>
  counts.toSorted((a, b) => Math.abs(a - USUAL) - Math.abs(b - USUAL))[0] ?? USUAL;

/** Why the map cannot be dealt, tested or played just now, if it cannot. */
export function useUnplayable() {
  const { design } = useEditor();
  if (!design.isChecked.value) return design.trouble.value ?? t("editor.checking");
  return design.written.value?.report.faults.length ? t("editor.mend_first") : null;
}
