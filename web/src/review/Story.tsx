import { recordUrl } from "../net/api";
import { reasonText, t } from "../text";
import { Dialog } from "../ui/Panel";
import { Charts } from "./Charts";
import { Fairness } from "./Fairness";
import { useReview } from "./useReview";

/** How a finished game went: its charts, and the proof of its dice. */
export function Story({ table, onClose }: { table: string; onClose(): void }) {
  const answer = useReview(table);
  return (
    <Dialog title={t("charts.title")} class="story" onClose={onClose}>
      {answer?.refusal && <p class="refusal">{reasonText(answer.refusal)}</p>}
      {answer?.value && (
        <div class="charts">
          <Charts review={answer.value} />
          <Fairness review={answer.value} />
        </div>
      )}
      <a class="button" href={recordUrl(table)} download>
        {t("record.download")}
      </a>
    </Dialog>
  );
}
