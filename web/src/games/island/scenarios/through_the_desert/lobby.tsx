import { chart, scene } from "../../art/thumbnails";
import type { LobbyPart } from "../../scenario";
import { shipAt } from "../seafarers/art/ships";

export const lobby: LobbyPart = {
  games: {
    "through-the-desert": scene([
      chart("  g d l     o", " o d b w", "w d o g l", "   l b w", "  b g o     g"),
      shipAt(38, 4, 0.48, "orange"),
    ]),
  },
};
