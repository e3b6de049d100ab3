import { at, line, oval, shape } from "../../../../../shared/art/draw";
import { star } from "../../../../../shared/art/emblems";
import type { Art } from "../../../../../shared/art/extend";
import { CREAM, GOLD, WATER } from "../../../../../shared/art/palette";
import { TOWN, townArt } from "../../../art/marks";
import { CANAL_TILE_ART } from "./canal-tile";

export const CROSSING = [
  shape(oval(0, 0, 45), GOLD.fill, GOLD.dark, 4),
  shape(oval(0, 0, 37), "#7447ad", GOLD.dark, 2.5),
  at(0, -1, 0.84, star),
];

export const TOWN_MARKS = {
  town: TOWN,
  canal_town: [...townArt(WATER.fill, WATER.dark, WATER.dark), line(oval(0, 0, 14.5), CREAM, 2)],
  crossing: [
    shape("M0-18L18 0L0 18L-18 0Z", "#e6d6f5", "#54308a", 3),
    shape("M0-9L2.5-2.5L9 0L2.5 2.5L0 9L-2.5 2.5L-9 0L-2.5-2.5Z", "#7447ad"),
  ],
};

export const GEOGRAPHY_ART: Art = {
  emblems: { canal_tiles: CANAL_TILE_ART, crossings: CROSSING },
  goods: { canal_tile: CANAL_TILE_ART },
  goodColours: { canal_tile: { ...WATER, fill: "#2ba3ab" } },
  landscapes: {
    canal_tile: [
      ["oak", -29, 50, 0.7],
      ["maple", 29, 48, 0.65],
      ["fence", 0, 58, 0.9],
    ],
  },
  pieces: {
    chit: {
      icon: [0, 2.1],
      draw: () => [
        shape(oval(1, 3, 22), "#20140a4d"),
        shape(oval(0, 0, 22), CREAM),
        at(0, 0, 0.43, CROSSING),
      ],
    },
  },
};
