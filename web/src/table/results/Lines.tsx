import "./charts.css";
import type { TableInfo } from "../../protocol";
import { seatColour } from "../../shared/art";

// The parts of a chart that has a line for each seat.

/** In pixels. Only the width follows the screen, so that the text keeps its size. */
export const [HEIGHT, TOP, FOOT] = [170, 12, 20];
/** Each seat has its own dashes, so that lines can be told apart without their colours. */
const DASHES = ["", "7 3", "2 3", "10 3 2 3", "4 4", "12 5"];

export function ticks(low: number, high: number) {
  const step = [1, 2, 5, 10, 20, 50, 100, 200].find((each) => (high - low) / each <= 6) ?? 500;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, n) => (first + n) * step);
}

export const heightScale = (low: number, high: number) => (value: number) =>
  HEIGHT - FOOT - ((value - low) / (high - low || 1)) * (HEIGHT - FOOT - TOP);

export function Grid({ low, high }: { low: number; high: number }) {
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

export function Line({ seat, d }: { seat: number; d: string }) {
  return (
    <g class="series">
      <path d={d} class="outline" />
      <path d={d} stroke={seatColour(seat).fill} stroke-dasharray={DASHES[seat]} />
    </g>
  );
}

export function ChartKey({ table }: { table: TableInfo }) {
  return (
    <ul class="chart-key">
      {table.seats.map(({ name }, seat) => (
        <li key={seat}>
          <svg viewBox="0 0 34 8" aria-hidden="true">
            <Line seat={seat} d="M1 4H33" />
          </svg>
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}
