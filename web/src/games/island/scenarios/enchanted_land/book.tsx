import type { BookPart } from "../../../book";
import { Diagram, knight, put } from "../../art/diagram";
import { EnchantedGlow, LairArt } from "./art/enchanted";
import { lobby } from "./lobby";

export const book: BookPart = {
  covers: [
    {
      rule: "adventures/the-enchanted-land",
      shelf: "further",
      order: 6,
      art: lobby.games?.["enchanted-land"],
    },
  ],
  pictures: [
    {
      rule: "adventures/dragons",
      Art: () => (
        <Diagram
          rows={["hills:5 forest:8 pasture:10", "fields:9 mountains:4"]}
          ground={put("A1 A2 A3 B1 B2", <EnchantedGlow />)}
        >
          {put("A2.SW", <LairArt />)}
          {put("A2.SE", <LairArt strength={3} />)}
          {put("A2.S", <LairArt strength={2} />, 1, [0, 58])}
          {knight("blue", 2, true, "A2.S")}
        </Diagram>
      ),
      caption: {
        en: "Blue’s knight of strength 2 beats the dragon of 2, but would lose to the one of 3. The third is still face down.",
        pl: "Niebieski rycerz o sile 2 pokonuje smoka o sile 2, ale przegrałby ze smokiem o sile 3. Trzeci jest jeszcze zakryty.",
        cs: "Modrý rytíř síly 2 porazí draka se silou 2, s drakem síly 3 by však prohrál. Třetí drak je dosud zakrytý.",
        sk: "Modrý rytier so silou 2 porazí draka so silou 2, s drakom sily 3 by však prehral. Tretí drak je ešte zakrytý.",
      },
    },
  ],
};
