import { at } from "../../../../shared/art/draw";
import { emblemArt } from "../../../../shared/art/emblems";
import { chart, scene } from "../../art/thumbnails";
import type { LobbyPart } from "../../scenario";

export const lobby: LobbyPart = {
  games: {
    "new-world": scene([
      chart("  l g   . o", " w . .   b l", "o   g     . w", " b l     g .", "  . w o   l"),
      at(6, 2, 0.34, emblemArt("harbour")),
    ]),
  },
};
