import type { BookPart } from "../../../book";
import { Diagram, pieces, put } from "../../art/diagram";
import { VillageArt, VillageSign } from "./art/village";
import { lobby } from "./lobby";

export const book: BookPart = {
  covers: [{ rule: "cloth-trade", shelf: "sea", order: 5, art: lobby.games?.["cloth-trade"] }],
  pictures: [
    {
      rule: "cloth-trade/villages",
      Art: () => (
        <Diagram rows={["forest:6 sea sea sea", "fields:9 sea desert"]}>
          {pieces("ship", "blue", "A2/SW A2/SE A3/SW A3/SE")}
          {pieces("settlement", "blue", "A1.SE")}
          {put("B3.N", <VillageArt partners={[]} />)}
          {put("B3", <VillageSign number={9} cloth={4} along={{ x: 1, y: 0 }} />)}
        </Diagram>
      ),
      caption: {
        en: "Blue has reached the village and taken 1 of its 5 cloth. Each 9 that is rolled brings another.",
        pl: "Niebieski dotarł do wioski i wziął 1 z jej 5 bel sukna. Każda wyrzucona 9 da mu następną.",
        cs: "Modrý doplul k osadě a vzal si 1 z jejích 5 rolí sukna. Každá hozená 9 mu přinese další.",
        sk: "Modrý doplával k osade a vzal si 1 z jej 5 balíkov súkna. Každá hodená 9 mu prinesie ďalší.",
      },
    },
  ],
};
