import "./charts.css";
import type { Review } from "../../protocol";
import { seatColour } from "../../shared/art";
import { t } from "../../shared/text";
import { SeatName } from "../../shared/ui/Seat";
import { RollBars } from "./RollBars";

/** In pixels. Only the width follows the screen, so that the text keeps its size. */
const [HEIGHT, TOP, FOOT] = [170, 12, 20];
/** Each seat has its own dashes, so that lines can be told apart without their colours. */
const DASHES = ["", "7 3", "2 3", "10 3 2 3", "4 4", "12 5"];

function ticks(low: number, high: number) {
  const step = [1, 2, 5, 10, 20, 50, 100, 200].find((each) => (high - low) / each <= 6) ?? 500;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, n) => (first + n) * step);
}

const heightScale = (low: number, high: number) => (value: number) =>
  HEIGHT - FOOT - ((value - low) / (high - low || 1)) * (HEIGHT - FOOT - TOP);

function Grid({ low, high }: { low: number; high: number }) {
  const y = heightScale(low, high);
  return ticks(low, high).map((value) => (
    <g key={value} transform={`translate(0 ${y(value)})`}>
      <line class="grid" x2="100%" />
      <text x="-5" y="3.5" text-anchor="end">
        {value}
      </text>
    </g>
  ));
}

function Points({ review: { points, table } }: { review: Review }) {
  const [low, high] = [Math.min(0, ...points.flat()), Math.max(1, ...points.flat())];
  const turns = (points[0]?.length ?? 1) - 1;
  const x = (turn: number) => (100 * turn) / (turns || 1);
  const y = heightScale(low, high);
  const stroke = (seat: number, d: string) => (
    <g key={seat} class="series">
      <path d={d} class="outline" />
      <path d={d} stroke={seatColour(seat).fill} stroke-dasharray={DASHES[seat]} />
    </g>
  );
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
          {points.map((own, seat) => stroke(seat, line(own, seat).join("")))}
        </svg>
      </svg>
      <ul class="chart-key">
        {table.seats.map(({ name }, seat) => (
          <li key={seat}>
            <svg viewBox="0 0 34 8" aria-hidden="true">
              {stroke(seat, "M1 4H33")}
            </svg>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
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
