import type { Chapter } from "../chapter";
import type { Vocabulary } from "../vocabulary";

export const chapters = import.meta.glob<Chapter>(
  ["../../../../docs/rules/*.md", "!**/README.md"],
  { eager: true, import: "default" },
);

export const vocabulary: Vocabulary = {
  endings: "s es e ed ing y ies ied",
  fillers:
    "a an the i my me you your it its is are be do does can may of to in on at by for with and or if what when how who where why happens many much",
  same: [
    "7 seven",
    "break broken broke cut cutting interrupt",
    "build built",
    "steal stolen stole",
    "harbour harbor port 2:1 3:1",
    "lumber wood",
    "brick clay",
    "wool sheep",
    "grain wheat",
    "ore stone rock",
    "robber thief",
    "ship boat",
    "hex hexagon",
    "cost price",
    "tie tied",
    "short empty shortage",
    "win won winning winner",
  ],
};
