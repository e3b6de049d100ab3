import type { BookPart } from "../../../book";
import { Diagram, harbour, pieces, put } from "../../art/diagram";
import { MEDAL } from "./art";
import { lobby } from "./lobby";

export const book: BookPart = {
  covers: [
    { rule: "harbourmaster", shelf: "variants", order: 2, art: lobby.options?.harbourmaster },
  ],
  pictures: [
    {
      rule: "harbourmaster/harbour-points",
      Art: () => (
        <Diagram rows={["sea sea sea sea", "fields:9 hills:5 forest:6"]}>
          {harbour("B1/NW", 3)}
          {harbour("B3/NE", 2, "wool")}
          {pieces("settlement", "blue", "B1.N")}
          {pieces("city", "blue", "B3.N")}
          {put("B2.N", MEDAL, 0.9, [0, -70])}
        </Diagram>
      ),
      caption: {
        en: "A settlement and a city at harbours make the 3 harbour points that take the award.",
        pl: "Osada i miasto w portach dają 3 punkty portowe, które wystarczają do zdobycia tytułu.",
        cs: "Vesnice a město v přístavech dávají 3 přístavní body, které stačí na Správce přístavů.",
        sk: "Dedina a mesto v prístavoch dávajú 3 prístavné body, ktoré stačia na ocenenie.",
      },
    },
  ],
};
