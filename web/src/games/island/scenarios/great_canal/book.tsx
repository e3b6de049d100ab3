import type { BookPart } from "../../../book";
import { count, Diagram, knight, put } from "../../art/diagram";
import { CanalTile, DryField } from "./art/great-canal";
import { lobby } from "./lobby";

export const book: BookPart = {
  covers: [
    {
      rule: "adventures/the-great-canal",
      shelf: "further",
      order: 5,
      art: lobby.games?.["great-canal"],
    },
  ],
  pictures: [
    {
      rule: "adventures/digging",
      Art: () => (
        <Diagram
          rows={["hills:5 forest:8 pasture:10", "fields:9 fields:4"]}
          ground={[
            put("B1 B2", <DryField />),
            put("A2", <CanalTile from={0} to={180} state="dug" />),
            put("A1 A3", <CanalTile from={0} to={180} state="planned" />),
          ]}
        >
          {knight("blue", 1, true, "A2.N")}
          {knight("red", 1, true, "A2.S")}
          {knight("blue", 1, false, "A3.NE")}
          {count("A2.N A2.S", 1, [58, 0])}
        </Diagram>
      ),
      caption: {
        en: "Two active knights stand at the forest, so it is dug, and each earns 1 point. The fields stay dry until the canal is finished.",
        pl: "Przy lesie stoją dwaj aktywni rycerze, więc zostaje przekopany, a każdy zdobywa 1 punkt. Susza trwa do ukończenia kanału.",
        cs: "U lesa stojí dva aktivní rytíři, úsek je tedy vykopán a každý získá 1 bod. Pole zůstávají vyschlá, dokud není kanál hotov.",
        sk: "Pri lese stoja dvaja aktívni rytieri, úsek je teda prekopaný a každý získa 1 bod. Polia zostávajú vyschnuté, kým nie je kanál hotový.",
      },
    },
  ],
};
