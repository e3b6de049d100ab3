import { t } from "../../../../shared/text";
import { type BookPart, Display, exhibit } from "../../../book";
import { allowed, Diagram, pieces } from "../../art/diagram";
import { TREASURE_ART, TreasureFace } from "./art/treasures";
import { lobby } from "./lobby";

const KINDS = ["resource", "two_resources", "supplies", "two_pieces", "card"];

export const book: BookPart = {
  art: TREASURE_ART,
  covers: [
    { rule: "adventures", shelf: "further", art: <TreasureFace kind="back" /> },
    {
      rule: "adventures/treasure-islands",
      shelf: "further",
      order: 1,
      art: lobby.games?.["treasure-islands"],
    },
    {
      rule: "adventures/into-the-unknown",
      shelf: "further",
      order: 2,
      art: lobby.games?.["into-the-unknown"],
    },
  ],
  pictures: [
    {
      rule: "adventures/treasures",
      Art: () => (
        <Display>
          {KINDS.map((kind) => exhibit(<TreasureFace kind={kind} />, t(`treasure.${kind}`)))}
        </Display>
      ),
      caption: {
        en: "The five kinds of treasure.",
        pl: "Pięć rodzajów skarbów.",
        cs: "Pět druhů pokladů.",
        sk: "Päť druhov pokladov.",
      },
    },
    {
      rule: "adventures/treasure-islands",
      Art: () => (
        <Diagram rows={["forest:6 sea sea fog", "fields:9 sea fog"]}>
          {pieces("ship", "blue", "A2/SW A2/SE")}
          {pieces("settlement", "blue", "A1.SE")}
          {pieces("treasure", null, "A3.S A4.NW")}
          {allowed("A3/SW")}
        </Diagram>
      ),
      caption: {
        en: "Blue’s next ship takes the chest, and then turns up the hex at that corner.",
        pl: "Następny niebieski statek zdobywa skrzynię, a potem odkrywa pole przy tym rogu.",
        cs: "Další modrá loď získá truhlu a pak odkryje pole u tohoto rohu.",
        sk: "Ďalšia modrá loď získa truhlicu a potom odkryje pole pri tomto rohu.",
      },
    },
    {
      rule: "adventures/keeping-treasures",
      Art: () => (
        <Display>
          {[1, 2, 3, 4].map((kept) => exhibit(<TreasureFace kind="back" />, t(`hoard.${kept}`)))}
        </Display>
      ),
      caption: {
        en: "What the first, second, third and fourth treasure that you keep give.",
        pl: "Co daje pierwszy, drugi, trzeci i czwarty zachowany skarb.",
        cs: "Co přináší první, druhý, třetí a čtvrtý uschovaný poklad.",
        sk: "Čo prináša prvý, druhý, tretí a štvrtý odložený poklad.",
      },
    },
  ],
};
