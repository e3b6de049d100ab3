import { at, line, oval, type Point, ROUND, shape } from "../../../shared/art/draw";
import { goodArt } from "../../../shared/art/goods";
import { CREAM, GOLD, goodColour, RED, WOOD } from "../../../shared/art/palette";
import { digits } from "../../../shared/art/token";

const SAIL = "M-26-39H26Q33-16 27 8H-27Q-33-16-26-39Z";
const STRIPES = "M-16-39H-5L-6 8H-17Q-21-16-16-39ZM16-39H5L6 8H17Q21-16 16-39Z";
const HULL = "M-42-6Q-37 9-26 9H26Q37 9 42-6C47 20 40 40 24 41H-24C-40 40-47 20-42-6Z";

function jetty({ x, y }: Point) {
  const end = Math.hypot(x, y) - 6;
  let planks = "";
  for (let along = end - 7; along > 14; along -= 7) planks += `M${along}-7V7`;
  const posts = [end - 3, end - 31].map((along) => oval(along, -8, 3) + oval(along, 8, 3));
  const deck = [
    shape(`M14-7H${end}V7H14Z`, "#cb9554", WOOD.dark, 2),
    line(planks, "#56321a88", 1.2),
    shape(posts.join(""), WOOD.fill, WOOD.dark),
  ];
  return at(0, 0, 1, deck, (Math.atan2(y, x) * 180) / Math.PI);
}

export function HarbourArt(props: {
  rate: number;
  good: string | null;
  corners: readonly Point[];
}) {
  const { rate, good, corners } = props;
  return (
    <g {...ROUND}>
      {shape(oval(0, 36, 42, 9), "#0d456655", "#ffffff80", 2)}
      {corners.map(jetty)}
      {shape("M0-39V-50L15-46L0-42", good ? goodColour(good).fill : GOLD.fill, WOOD.dark, 1.8)}
      <g data-sail>{shape(SAIL, CREAM)}</g>
      {good ? at(0, -15, 0.52, goodArt(good)) : shape(STRIPES, RED)}
      {line(SAIL, WOOD.dark, 2)}
      {line("M-29-39H29", WOOD.dark, 4)}
      {shape(HULL, "#683a1c", "#2e1a0c", 2)}
      {line("M-41 2Q-36 11-26 11H26Q36 11 41 2", "#cb9554", 2)}
      {at(0, 25.5, 0.93, digits(`${rate}:1`, "#fff", 4.4))}
    </g>
  );
}
