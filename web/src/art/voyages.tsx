import type { ComponentChildren } from "preact";
import { GoodCard } from "./cards";
import { SITTING } from "./dragon";
import { at, type Classed, hexagon, line, ROUND, rod, shape } from "./draw";
import { emblemArt } from "./emblems";
import { CLOUD } from "./fog";
import { OPEN_CHEST } from "./hoard";
import { SPADE } from "./knight-emblems";
import { knightArt } from "./knights";
import { goodColour, SAND, seatColour } from "./palette";
import { PieceArt } from "./pieces";
import { resourceDieArt } from "./resource-dice";
import { shipArt } from "./ships";
import { QUERY } from "./token";

const SIDE = 9;
const TINTS: Record<string, string> = {
  l: goodColour("lumber").fill,
  b: goodColour("brick").fill,
  w: goodColour("wool").fill,
  g: goodColour("grain").fill,
  o: goodColour("ore").fill,
  d: "#e5bf78",
  e: "#9a62dc",
  "?": "#aab3d2",
};

/** Rows of letters, a half hex to a column. A dot is a hex that is yet to be drawn. */
function chart(...rows: string[]) {
  return rows.flatMap((row, y) =>
    [...row].map((letter, x) => {
      if (letter === " ") return null;
      const tint = TINTS[letter];
      const hex = tint
        ? shape(hexagon(SIDE), tint, letter === "?" ? "#d0d6ec" : SAND)
        : line(hexagon(SIDE), "#ffffff77", 1);
      return at(((x - 6) * SIDE * Math.sqrt(3)) / 2, (y - 2) * SIDE * 1.5, 1, hex);
    }),
  );
}

const ship = (x: number, y: number, scale: number, seat: number) =>
  at(x, y, scale, shipArt(seatColour(seat)));

const die = (x: number, y: number, face: string, turn: number) =>
  at(x, y, 0.42, resourceDieArt(face), turn);

/** A card of a fan. A nested picture takes the size of the one around it. */
const fanned = (good: string, turn: number) => (
  <g transform={`rotate(${turn} 0 70)`}>
    <svg x="-21" y="-34" width="42" height="59" aria-hidden="true">
      <GoodCard good={good} />
    </svg>
  </g>
);

const VOYAGES: Record<string, ComponentChildren> = {
  "new-shores": [
    chart("  l g     o b", " o w b     g", "g l w", " b g", "  w       l w"),
    ship(10, 4, 0.6, 3),
  ],
  "treasure-islands": [
    chart("l w       g o", " g         l", "", " b         w", "o l       b g"),
    at(0, 0, 0.6, OPEN_CHEST),
  ],
  "into-the-unknown": [
    chart("l g     ? ? ?", " w     ? ? ?", "b       ? ? ?", " o     ? ? ?", "g l     ? ? ?"),
    at(24, -20, 0.55, CLOUD),
    at(34, 27, 0.6, CLOUD),
    at(31, 0, 0.62, [line(QUERY, "#3c4474", 18), line(QUERY, "#fff", 9)]),
    ship(-13, 4, 0.5, 1),
  ],
  "greater-catan": [
    chart("o   l g w   b", "   w b o l", "  g l w g b", "   o g l w", "l   b w o   g"),
    at(0, 4, 0.72, <PieceArt kind="city" seat={0} />),
  ],
  "desert-dragons": [
    chart("  d d g     l", " d d w l   o", "d d d b     g", " d d o g   w", "  l w b     b"),
    at(-9, 2, 0.7, SITTING),
  ],
  "great-canal": [
    chart("  g g g w l b", " g d g o w o", "  g l b o l w", "   w l o   b", "        o w"),
    rod("M-23-13L-8 13H8L23-13H39", "#5cd0ee", "#14565e", 5, 1.6),
    at(-36, 17, 0.42, SPADE, 25),
    at(0, -15, 0.38, knightArt(seatColour(3), 1, true)),
  ],
  "enchanted-land": [
    chart("    d l g w b", "         o l", "e e e     g w", " e e e     b", "e e e e     o"),
    at(-27, 6, 0.52, SITTING),
    at(21, 8, 0.5, knightArt(seatColour(0), 2, true)),
  ],
  dice: [die(-38, 10, "lumber", -14), die(38, 12, "gold", 16), die(0, -8, "wool", 5)],
  "dice-plus": [
    die(-40, 12, "ore", -12),
    die(40, 12, "grain", 14),
    at(0, -4, 0.62, emblemArt("largest_army")),
  ],
  cards: [fanned("brick", -27), fanned("ore", -9), fanned("wool", 9), fanned("grain", 27)],
  map: [
    chart("l g . . . . .", " w b . . . .", "o . . . . . .", " . . . . . g", ". . . . . w l"),
    at(0, 0, 0.6, emblemArt("map"), -6),
  ],
};

export const hasGameScene = (game: string) => game in VOYAGES;

/** A game's picture in the lobby. The page supplies the sea behind it. */
export function GameScene(props: Classed & { game: string }) {
  return (
    <svg class={props.class} viewBox="-60 -42 120 84" aria-hidden="true">
      <g {...ROUND} stroke="none">
        {VOYAGES[props.game]}
      </g>
    </svg>
  );
}
