import type { Analysis, Mistake, Review } from "../protocol";
import { t } from "../shared/text";
import { shownTurn } from "../table/context";
import { ChartKey, Grid, HEIGHT, heightScale, Line, ticks } from "../table/results/Lines";

/** A tap so many pixels beside a mistake means that mistake. */
const FINGER = 12;

interface Props {
  review: Review;
  analysis: Analysis;
  /** The seat whose mistakes are marked. */
  seat: number;
  onPick(step: number): void;
}

export function ChanceGraph({ review: { table, layout, steps }, analysis, seat, onPick }: Props) {
  const { win_chances: chances, mistakes } = analysis;
  const last = Math.max(1, chances.length - 1);
  const x = (step: number) => (100 * step) / last;
  const y = heightScale(0, 1);
  const line = (whose: number) =>
    chances.map((each, step) => `${step ? "L" : "M"}${x(step)} ${y(each[whose] ?? 0)}`).join("");
  const turns = steps.map(({ turn }) => shownTurn(layout, table.seats.length, turn));
  const own = mistakes.filter((each) => each.seat === seat);
  const others = [...table.seats.keys()].filter((each) => each !== seat);

  /** A key has no place on the graph, so it goes to the end. */
  function pick({ currentTarget, clientX, detail }: MouseEvent) {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const step = (last * (clientX - left)) / width;
    const off = ({ move }: Mistake) => (Math.abs(move - step) * width) / last;
    const [dot] = own.filter((each) => off(each) < FINGER).sort((a, b) => off(a) - off(b));
    onPick(detail ? (dot?.move ?? Math.round(step)) : last);
  }
  return (
    <figure class="chance-graph">
      <figcaption>{t("review.chances")} (%)</figcaption>
      <button type="button" class="points-chart" aria-label={t("review.chances")} onClick={pick}>
        <svg width="100%" height={HEIGHT} aria-hidden="true">
          <Grid low={0} high={100} />
          {ticks(0, turns.at(-1) ?? 0).map((turn) => {
            const step = turns.findIndex((each) => each >= turn);
            return (
              <text key={turn} x={`${x(step)}%`} y={HEIGHT - 5} text-anchor="middle">
                {turn}
              </text>
            );
          })}
          <svg viewBox={`0 0 100 ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
            <g class="others">
              {others.map((each) => (
                <Line key={each} seat={each} d={line(each)} />
              ))}
            </g>
            <Line seat={seat} d={line(seat)} />
          </svg>
          {own.map(({ move }) => (
            <circle key={move} cx={`${x(move)}%`} cy={y(chances[move]?.[seat] ?? 0)} r="4.5" />
          ))}
        </svg>
      </button>
      <ChartKey table={table} />
      <small>{t("review.chances.help")}</small>
    </figure>
  );
}
