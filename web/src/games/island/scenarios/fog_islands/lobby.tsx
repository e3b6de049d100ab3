import { at } from "../../../../shared/art/draw";
import { CLOUD } from "../../../../shared/art/fog";
import { chart, scene } from "../../art/thumbnails";
import type { LobbyPart } from "../../scenario";
import { shipAt } from "../seafarers/art/ships";

export const lobby: LobbyPart = {
  games: {
    "fog-islands": scene([
      chart("? ? ?     b l", "   ? ?     w g", "l     ? ?   o", " g w   ? ?", "o b     ? ? ?"),
      at(-26, -22, 0.5, CLOUD),
      at(27, 25, 0.5, CLOUD),
      shipAt(2, 4, 0.5, "white"),
    ]),
  },
};
