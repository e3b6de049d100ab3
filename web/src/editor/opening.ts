import { faultText, loadFaults } from "../lobby/faults";
import type { MapEdit, OpenedMap } from "../protocol";
import type { Answer } from "../shared/net/api";
import { reasonText } from "../shared/text";

/** The file as the editor holds it, or why it cannot be opened. */
export async function editOf(asked: Promise<Answer<OpenedMap>>): Promise<MapEdit | string[]> {
  const { value, refusal } = await asked;
  if (!value) return [reasonText(refusal)];
  if (value.draft) return { original: value.text, draft: value.draft };
  await loadFaults();
  return value.faults.map(faultText);
}
