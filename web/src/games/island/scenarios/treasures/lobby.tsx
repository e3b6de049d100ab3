import { at, line } from "../../../../shared/art/draw";
import { CLOUD } from "../../../../shared/art/fog";
import { QUERY } from "../../../../shared/art/token";
import { chart, scene } from "../../art/thumbnails";
import type { LobbyPart } from "../../scenario";
import { shipAt } from "../seafarers/art/ships";
import { OPEN_CHEST } from "./art/chests";

export const lobby: LobbyPart = {
  games: {
    "treasure-islands": scene([
      chart("l w       g o", " g         l", "", " b         w", "o l       b g"),
      at(0, 0, 0.6, OPEN_CHEST),
    ]),
    "into-the-unknown": scene([
      chart("l g     ? ? ?", " w     ? ? ?", "b       ? ? ?", " o     ? ? ?", "g l     ? ? ?"),
      at(24, -20, 0.55, CLOUD),
      at(34, 27, 0.6, CLOUD),
      at(31, 0, 0.62, [line(QUERY, "#3c4474", 18), line(QUERY, "#fff", 9)]),
      shipAt(-13, 4, 0.5, "orange"),
    ]),
  },
};
