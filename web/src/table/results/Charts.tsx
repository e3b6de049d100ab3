import "./charts.css";
import type { Review } from "../../protocol";
import { seatColour } from "../../shared/art";
import { t } from "../../shared/text";
import { SeatName } from "../../shared/ui/Seat";
import { ChartKey, Grid, HEIGHT, heightScale, Line, ticks } from "./Lines";
import { RollBars } from "./RollBars";

function Points({ review: { points, table } }: { review: Review }) {
  const [low, high] = [Math.min(0, ...points.flat()), Math.max(1, ...points.flat())];
  const turns = (points[0]?.length ?? 1) - 1;
  const x = (turn: number) => (100 * turn) / (turns || 1);
  const y = heightScale(low, high);
  // Equal scores are drawn a little apart, or one line would hide the rest.
  const line = (own: number[], seat: number) =>
    own.map((score, turn) => {
      const height = y(score) + 2.4 * (seat - (points.length - 1) / 2);
      return turn ? `H${x(turn)}V${height}` : `M${x(0)} ${height}`;
    });
  const finals = points.map((own, seat) => `${table.seats[seat]?.name} ${own.at(-1)}`);
  return (
    <figure>
      <figcaption>{t("charts.points")}</figcaption>
      <svg class="points-chart" height={HEIGHT} role="img" aria-label={finals.join(", ")}>
        <Grid low={low} high={high} />
        {ticks(0, turns).map((turn) => (
          <text key={turn} x={`${x(turn)}%`} y={HEIGHT - 5} text-anchor="middle">
            {turn}
          </text>
        ))}
        <svg viewBox={`0 0 100 ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
          {points.map((own, seat) => (
            <Line key={seat} seat={seat} d={line(own, seat).join("")} />
          ))}
        </svg>
      </svg>
      <ChartKey table={table} />
    </figure>
  );
}

function Rolls({ review: { rolls } }: { review: Review }) {
  return (
    <figure>
      <figcaption>{t("charts.rolls")}</figcaption>
      <RollBars rolls={rolls} />
      <small>{t("charts.rolls.help")}</small>
    </figure>
  );
}

function Income({ review: { income, table } }: { review: Review }) {
  const most = Math.max(1, ...income.flatMap(({ cards, expected }) => [cards, expected]));
  return (
    <figure>
      <figcaption>{t("charts.income")}</figcaption>
      <ul class="incomes">
        {income.map(({ cards, expected }, seat) => (
          <li key={seat}>
            <SeatName seat={seat} name={table.seats[seat]?.name ?? ""} />
            <span>{t("charts.against", { count: cards, expected })}</span>
            <svg viewBox="0 0 100 16" preserveAspectRatio="none" aria-hidden="true">
              <rect y="3" height="10" width={(99 * cards) / most} fill={seatColour(seat).fill} />
              <path class="mean" d={`M${(99 * expected) / most} 0V16`} />
            </svg>
          </li>
        ))}
      </ul>
      <small>{t("charts.income.help")}</small>
    </figure>
  );
}

export function Charts({ review }: { review: Review }) {
  return (
    <>
      <Points review={review} />
      {review.rolls.length > 0 && <Rolls review={review} />}
      {review.income.length > 0 && <Income review={review} />}
    </>
  );
}
