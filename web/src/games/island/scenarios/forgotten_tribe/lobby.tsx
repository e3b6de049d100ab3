import { at } from "../../../../shared/art/draw";
import { chart, scene } from "../../art/thumbnails";
import type { LobbyPart } from "../../scenario";
import { shipAt } from "../seafarers/art/ships";
import { CARD_GIFT, POINT_GIFT } from "./art";

export const lobby: LobbyPart = {
  games: {
    "forgotten-tribe": scene([
      chart("  d o     d g", "", "g l o b", " w b w g", "l g o w"),
      shipAt(18, 14, 0.55, "red"),
      at(38, -16, 0.36, POINT_GIFT),
      at(-8, -24, 0.3, CARD_GIFT),
    ]),
  },
};
