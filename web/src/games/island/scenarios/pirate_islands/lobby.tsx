import { seatColour } from "../../../../shared/art";
import { at } from "../../../../shared/art/draw";
import { chart, scene } from "../../art/thumbnails";
import type { LobbyPart } from "../../scenario";
import { keepArt } from "./art/outposts";
import { warshipArt } from "./art/ships";

export const lobby: LobbyPart = {
  games: {
    "pirate-islands": scene([
      chart("  e o       b", " b         o l", "g         l w", " b         g o", "  e o       b"),
      at(-33, 0, 0.48, keepArt(seatColour("red"))),
      at(6, 4, 0.52, warshipArt(seatColour("red"))),
    ]),
  },
};
