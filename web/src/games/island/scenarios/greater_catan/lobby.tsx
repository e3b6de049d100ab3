import { PieceArt } from "../../../../shared/art";
import { at } from "../../../../shared/art/draw";
import { chart, scene } from "../../art/thumbnails";
import type { LobbyPart } from "../../scenario";

export const lobby: LobbyPart = {
  games: {
    "greater-catan": scene([
      chart("o   l g w   b", "   w b o l", "  g l w g b", "   o g l w", "l   b w o   g"),
      at(0, 4, 0.72, <PieceArt kind="city" seat="blue" />),
    ]),
  },
};
