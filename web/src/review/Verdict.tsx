import "./verdict.css";
import type { ComponentChildren } from "preact";
import type { Mistake, Review } from "../protocol";
import { t, whyText } from "../shared/text";
import { SeatName } from "../shared/ui/Seat";
import { shownTurn } from "../table/context";
import { withFollowUp } from "../table/HintedMoves";
import { marksOf } from "../table/marks";
import { Hand } from "./OpenHands";
import type { Shown } from "./positions";

const [PLAYED, BETTER] = ["✕", "✓"];
/** Even the least cost that is marked must not read as none. */
const LEAST_SHOWN = 0.01;

export const verdictMarks = ({ played, better, then }: Mistake) => [
  ...marksOf([played], PLAYED, "played"),
  ...marksOf([better, then], BETTER, "better"),
];

interface Props {
  review: Review;
  mistake: Mistake;
  shown: Shown;
  /** Its buttons. */
  children: ComponentChildren;
}

/** A mistake beside the better move. Their signs are those on the board. */
export function Verdict({ review: { table, layout }, mistake, shown, children }: Props) {
  const { seat, played, better, then, cost, reasons } = mistake;
  const [{ describe }, view] = [shown, shown.views[seat]];
  const turn = shownTurn(layout, table.seats.length, mistake.turn);
  const share = -Math.max(cost, LEAST_SHOWN);
  return (
    <article class="verdict">
      <header>
        <SeatName seat={seat} name={table.seats[seat]?.name ?? ""} />
        <span class="turn">{turn ? t("review.turn", { turn }) : t("review.founding")}</span>
        <strong>{t(table.seats.length > 1 ? "review.cost" : "review.cost.solo", { share })}</strong>
        <span class="held">{view && <Hand view={view} />}</span>
      </header>
      <dl>
        <dt data-tone="played" title={t("review.played")}>
          <span aria-hidden="true">{PLAYED}</span>
          <span class="unseen">{t("review.played")}</span>
        </dt>
        <dd>{describe(played)}</dd>
        <dt data-tone="better" title={t("review.better")}>
          <span aria-hidden="true">{BETTER}</span>
          <span class="unseen">{t("review.better")}</span>
        </dt>
        <dd>
          {withFollowUp(describe, better, then)}
          <small>{reasons.map(whyText).join(" ")}</small>
        </dd>
      </dl>
      <footer>{children}</footer>
    </article>
  );
}
