import { fetchRecord } from "../../shared/net/api";
import { reasonText, t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { notify } from "../../shared/ui/Notice";
import { Dialog } from "../../shared/ui/Panel";
import { Charts } from "./Charts";
import { Fairness } from "./Fairness";
import { useReview } from "./useReview";

/** A plain link could not say who asks, and a club's records are for its members. */
async function download(table: string) {
  const { value, refusal } = await fetchRecord(table);
  if (!value) return notify(reasonText(refusal));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(value);
  link.download = `landnam-${table}.jsonl`;
  link.click();
}

/** How a finished game went: its charts, and the proof of its dice. */
export function Summary({ table, onClose }: { table: string; onClose(): void }) {
  const answer = useReview(table);
  return (
    <Dialog title={t("charts.title")} class="summary" onClose={onClose}>
      {answer?.refusal && <p class="refusal">{reasonText(answer.refusal)}</p>}
      {answer?.value && (
        <div class="charts">
          <Charts review={answer.value} />
          <Fairness review={answer.value} />
        </div>
      )}
      <Button onClick={() => download(table)}>{t("record.download")}</Button>
    </Dialog>
  );
}
