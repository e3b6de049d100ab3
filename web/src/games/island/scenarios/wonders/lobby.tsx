import { at } from "../../../../shared/art/draw";
import { chart, scene } from "../../art/thumbnails";
import type { LobbyPart } from "../../scenario";
import { wonderArt } from "./art/wonders";

export const lobby: LobbyPart = {
  games: {
    wonders: scene([
      chart("", "", " o g b g w d", "b w o l b d", " l   w g   l"),
      at(-24, -10, 0.46, wonderArt("castle")),
      at(24, -9, 0.46, wonderArt("theatre")),
    ]),
  },
};
