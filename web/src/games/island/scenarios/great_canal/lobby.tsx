import { seatColour } from "../../../../shared/art";
import { at, rod } from "../../../../shared/art/draw";
import { knightArt } from "../../../../shared/art/knights";
import { chart, scene } from "../../art/thumbnails";
import type { LobbyPart } from "../../scenario";
import { SPADE } from "./art/spade";

export const lobby: LobbyPart = {
  games: {
    "great-canal": scene([
      chart("  g g g w l b", " g d g o w o", "  g l b o l w", "   w l o   b", "        o w"),
      rod("M-23-13L-8 13H8L23-13H39", "#5cd0ee", "#14565e", 5, 1.6),
      at(-36, 17, 0.42, SPADE, 25),
      at(0, -15, 0.38, knightArt(seatColour("red"), 1, true)),
    ]),
  },
};
