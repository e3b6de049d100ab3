import "./review-dialog.css";
import type { Analysis, Mistake, Review, SeatReview } from "../protocol";
import type { Answer } from "../shared/net/api";
import { reasonText, t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { Dialog } from "../shared/ui/Panel";
import { SeatName } from "../shared/ui/Seat";
import { ChanceGraph } from "./ChanceGraph";
import { usePosition } from "./positions";
import { Verdict } from "./Verdict";

const COSTLIEST = 3;
/** The bars are scaled to the largest change, or to this if all are smaller. */
const LEAST_SCALE = 0.25;

interface Props {
  review: Review;
  answer: Answer<Analysis> | null;
  seat: number;
  onSeat(seat: number): void;
  onShow(step: number): void;
  onRetry(step: number): void;
  onClose(): void;
}

function Costly({ mistake, review, onShow, onRetry }: Props & { mistake: Mistake }) {
  const shown = usePosition(review, mistake.move);
  return (
    <li>
      {shown && (
        <Verdict review={review} mistake={mistake} shown={shown}>
          <Button onClick={() => onShow(mistake.move)}>{t("review.show")}</Button>
          <Button onClick={() => onRetry(mistake.move)}>{t("review.retry")}</Button>
        </Verdict>
      )}
    </li>
  );
}

function Costliest(props: Props & { mistakes: Mistake[] }) {
  const own = props.mistakes.filter(({ seat }) => seat === props.seat);
  const worst = own.sort((a, b) => b.cost - a.cost).slice(0, COSTLIEST);
  return (
    <section>
      <h3>{t("review.costliest")}</h3>
      {worst.length === 0 && <p>{t("review.flawless")}</p>}
      <ul class="costliest">
        {worst.map((mistake) => (
          <Costly key={mistake.move} {...props} mistake={mistake} />
        ))}
      </ul>
      <small>{t("review.costliest.help")}</small>
    </section>
  );
}

function Changes({ changes, chances }: SeatReview & { chances: (number | undefined)[] }) {
  const scale = Math.max(LEAST_SCALE, ...Object.values(changes).map(Math.abs));
  return (
    <section>
      <h3>{t("review.changes")}</h3>
      <ul class="changes">
        {Object.entries(changes).map(([cause, share]) => (
          <li key={cause} data-gain={share > 0} style={{ "--size": Math.abs(share) / scale }}>
            {t(`review.cause.${cause}`)}
            <i />
            <b>{t("review.change", { share })}</b>
          </li>
        ))}
      </ul>
      <small>{t("review.changes.help", { first: chances[0], last: chances.at(-1) })}</small>
    </section>
  );
}

function Accuracies({ review, seats, seat, onSeat }: Props & { seats: SeatReview[] }) {
  return (
    <section class="accuracies">
      <h3>{t("review.accuracy.title")}</h3>
      <div role="radiogroup" aria-label={t("review.accuracy")}>
        {seats.map(({ accuracy }, each) => (
          <label key={each}>
            <input type="radio" name="seat" checked={each === seat} onChange={() => onSeat(each)} />
            <SeatName seat={each} name={review.table.seats[each]?.name ?? ""} />
            <b>{t("review.percent", { share: accuracy })}</b>
          </label>
        ))}
      </div>
    </section>
  );
}

/** The graph comes first, and the rest once the server has judged every decision. */
export function ReviewDialog(props: Props) {
  const { review, answer, seat, onShow, onClose } = props;
  const analysis = answer?.value;
  const [summary, progress] = [analysis?.seats[seat], analysis?.progress ?? 0];
  const isSolo = review.table.seats.length === 1;
  return (
    <Dialog title={t("review.title")} class="summary review" onClose={onClose}>
      {answer?.refusal && <p class="refusal">{reasonText(answer.refusal)}</p>}
      <div class="charts">
        {!isSolo && analysis?.win_chances[0] && (
          <ChanceGraph review={review} analysis={analysis} seat={seat} onPick={onShow} />
        )}
        {!summary && !answer?.refusal && (
          <label class="working">
            {t("review.working", { progress })}
            <progress value={progress} />
          </label>
        )}
        {analysis && summary && (
          <>
            <Accuracies {...props} seats={analysis.seats} />
            <Costliest {...props} mistakes={analysis.mistakes} />
            {!isSolo && (
              <Changes {...summary} chances={analysis.win_chances.map((each) => each[seat])} />
            )}
          </>
        )}
      </div>
    </Dialog>
  );
}
