import { type Classed, oval, Picture, shape } from "./draw";
import { CREAM, INK } from "./palette";

// Each face's cells in a three-by-three grid, in reading order.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die(props: Classed & { face: number; red?: boolean }) {
  const [top, side, edge, pip] = props.red
    ? ["#d93a30", "#9c211d", "#55100e", CREAM]
    : [CREAM, "#d9c294", "#6d4d2a", INK];
  const pips = (PIPS[props.face] ?? []).map((cell) =>
    oval(((cell % 3) - 1) * 22, (Math.floor(cell / 3) - 1) * 21 - 4, 8.4),
  );
  return (
    <Picture class={props.class}>
      <rect
        x="-46"
        y="-46"
        width="92"
        height="92"
        rx="20"
        fill={side}
        stroke={edge}
        stroke-width="3"
      />
      <rect x="-44" y="-44.5" width="88" height="81" rx="18" fill={top} />
      {shape("M-39-22Q-40-40-22-40Q-35-35-39-22Z", "#ffffff99")}
      {shape(pips.join(""), pip)}
    </Picture>
  );
}
