import type { Reason } from "../../protocol";
import { reasonText } from "../text";

export function Refusal({ reason }: { reason: Reason | undefined }) {
  if (!reason) return null;
  return (
    <p class="refusal" role="alert">
      {reasonText(reason)}
    </p>
  );
}
