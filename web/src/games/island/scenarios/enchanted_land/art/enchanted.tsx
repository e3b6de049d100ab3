import { at, hexagon, line, oval, ROUND, shape } from "../../../../../shared/art/draw";
import { CREAM, GOLD } from "../../../../../shared/art/palette";
import { digits } from "../../../../../shared/art/token";
import { DRAGON_HEAD } from "../../desert_dragons/art/dragon";
import { blade } from "../../knights/art/emblems";

const VIOLET = "#2f1758";

const spark = (x: number, y: number, r: number) =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}Z`;
const SPARKS =
  spark(-56, -6, 11) +
  spark(30, -48, 9) +
  spark(54, 16, 8) +
  spark(-22, 52, 9) +
  spark(-30, -50, 6);

/** A violet haze along a hex's rim, thin enough for the terrain to be told. */
export function EnchantedGlow() {
  return (
    <g class="tile" {...ROUND}>
      {" "}
      {shape(hexagon(92), "#8a4fe01f")}
      {line(hexagon(80), "#9a55f038", 21)}
      {line(hexagon(86), "#9a55f066", 11)}
      {line(hexagon(92), "#6a34b8", 3.5)}
      {shape(SPARKS, "#fff", "#c9a3f2", 1.2)}
    </g>
  );
}

/** A dragon's tile on an intersection, face down unless its strength is given. */
export function LairArt({ strength }: { strength?: number }) {
  return (
    <g {...ROUND}>
      {shape(oval(1, 4, 27), "#20140a4d")}
      {shape(oval(0, 0, 25), strength ? "#6a34b8" : VIOLET, GOLD.fill, 3.5)}
      {strength
        ? [at(0, -21, 0.52, DRAGON_HEAD), at(0, 6, 1.15, digits(`${strength}`, CREAM, 5.5))]
        : at(1, 4, 0.7, DRAGON_HEAD)}
    </g>
  );
}

export const FIGHT_EMBLEM = [at(9, -6, 1.35, DRAGON_HEAD), at(-6, 22, 0.85, blade, 68)];
