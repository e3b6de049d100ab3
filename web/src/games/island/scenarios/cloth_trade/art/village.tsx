import "./village.css";
import { NumberToken, seatColour } from "../../../../../shared/art";
import { at, line, oval, type Point, ROUND, seatMark, shape } from "../../../../../shared/art/draw";
import { CREAM, INK, RED, WOOD } from "../../../../../shared/art/palette";
import { digits } from "../../../../../shared/art/token";
import { DYE, HUT } from "./cloth";

const BADGE = 17;
const SWATCH = "M-21-24H21V19L14 25L7 19L0 25L-7 19L-14 25L-21 19Z";
/** How far the number and the cloth each lie from the middle of their board. */
const APART = 27;

/** The hut, and before it a badge for each partner. */
export function VillageArt({ partners }: { partners: number[] }) {
  const badges = partners.map((seat, index) => {
    const tones = seatColour(seat);
    return (
      <g key={seat} data-partner={seat}>
        {at((index - (partners.length - 1) / 2) * 1.8 * BADGE, 11, 1, [
          shape(oval(0, 0, BADGE + 2.5), CREAM),
          shape(oval(0, 0, BADGE - 1), tones.fill, tones.dark, 2.5),
          seatMark(tones, 0, 0, 9),
        ])}
      </g>
    );
  });
  return (
    <g {...ROUND}>
      {at(0, partners.length > 0 ? -9 : 0, 1, HUT)}
      {badges}
    </g>
  );
}

/** From afar the dots cannot be counted, so the figure takes their room. */
function VillageNumber({ number }: { number: number }) {
  const colour = number === 6 || number === 8 ? RED : INK;
  return (
    <>
      <NumberToken number={number} />
      <g class="village-from-afar">
        {shape(oval(0, 0, 30), CREAM)}
        {at(0, 0, number > 9 ? 1.55 : 1.75, digits(String(number), colour))}
      </g>
    </>
  );
}

/** A village's number and the cloth that it has left, side by side along a direction. */
export function VillageSign(props: { number: number; cloth: number; along: Point }) {
  const { number, cloth, along } = props;
  const [x, y] = [along.x * APART, along.y * APART];
  const board = `M${-x} ${-y}L${x} ${y}`;
  return (
    <g {...ROUND}>
      {line(board, WOOD.dark, 63)}
      {line(board, cloth > 0 ? WOOD.light : "#8d8779", 58)}
      <g opacity={cloth > 0 ? 1 : 0.45}>{at(-x, -y, 0.98, <VillageNumber number={number} />)}</g>
      {at(x, y, 1, [
        shape(SWATCH, cloth > 0 ? DYE.fill : "#55514a", DYE.dark, 2.5),
        at(0, -2, cloth > 9 ? 1.1 : 1.45, digits(String(cloth), "#fff")),
      ])}
    </g>
  );
}
