import { chart, scene } from "../../art/thumbnails";
import type { LobbyPart } from "../../scenario";
import { shipAt } from "../seafarers/art/ships";

export const lobby: LobbyPart = {
  games: {
    "four-islands": scene([
      chart("  w o     l g", " b g       o w", "", " l w       b l", "  g b     w o"),
      shipAt(0, 4, 0.55, "blue"),
    ]),
  },
};
