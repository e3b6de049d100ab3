import type { BookPart } from "../../../book";
import { Diagram, pieces, put } from "../../art/diagram";
import { CARD_GIFT, harbourGift, POINT_GIFT } from "./art";
import { lobby } from "./lobby";

export const book: BookPart = {
  covers: [
    { rule: "forgotten-tribe", shelf: "sea", order: 4, art: lobby.games?.["forgotten-tribe"] },
  ],
  pictures: [
    {
      rule: "forgotten-tribe/gifts",
      Art: () => (
        <Diagram rows={["forest:6 sea sea sea", "fields:9 sea desert"]}>
          {pieces("ship", "blue", "A2/SW A2/SE A3/SW")}
          {pieces("settlement", "blue", "A1.SE")}
          {put("B3/NW", POINT_GIFT, 0.6)}
          {put("B3/E", CARD_GIFT, 0.6)}
          {put("B3/SW", harbourGift("ore"), 0.6)}
        </Diagram>
      ),
      caption: {
        en: "A point, a development card and a harbour. Blue’s next ship can take the star, by lying on its very side.",
        pl: "Punkt, karta rozwoju i port. Następny niebieski statek może zdobyć gwiazdę, stając dokładnie na jej krawędzi.",
        cs: "Bod, akční karta a přístav. Další modrá loď může získat hvězdu, když se postaví přímo na její hranu.",
        sk: "Bod, akčná karta a prístav. Ďalšia modrá loď môže získať hviezdu, keď sa postaví priamo na jej hranu.",
      },
    },
  ],
};
