import { at } from "../../../../shared/art/draw";
import { chart, scene } from "../../art/thumbnails";
import type { LobbyPart } from "../../scenario";
import { shipAt } from "../seafarers/art/ships";
import { CLOTH, HUT } from "./art/cloth";

export const lobby: LobbyPart = {
  games: {
    "cloth-trade": scene([
      chart("  l w b w g", " g         o", "      d", " b         o", "  w l o g b"),
      at(0, -2, 0.48, HUT),
      at(24, 1, 0.3, CLOTH),
      shipAt(-25, 1, 0.42, "red"),
    ]),
  },
};
