import { seatColour } from "../../../../shared/art";
import { at } from "../../../../shared/art/draw";
import { knightArt } from "../../../../shared/art/knights";
import { chart, scene } from "../../art/thumbnails";
import type { LobbyPart } from "../../scenario";
import { SITTING } from "../desert_dragons/art/dragon";

export const lobby: LobbyPart = {
  games: {
    "enchanted-land": scene([
      chart("    d l g w b", "         o l", "e e e     g w", " e e e     b", "e e e e     o"),
      at(-27, 6, 0.52, SITTING),
      at(21, 8, 0.5, knightArt(seatColour("blue"), 2, true)),
    ]),
  },
};
