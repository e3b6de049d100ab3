import { chart, scene } from "../../art/thumbnails";
import type { LobbyPart } from "../../scenario";
import { shipAt } from "./art/ships";

export const lobby: LobbyPart = {
  games: {
    "new-shores": scene([
      chart("  l g     o b", " o w b     g", "g l w", " b g", "  w       l w"),
      shipAt(10, 4, 0.6, "red"),
    ]),
  },
};
