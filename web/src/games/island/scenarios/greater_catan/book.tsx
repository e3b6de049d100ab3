import { EmptyToken } from "../../../../shared/art";
import type { BookPart } from "../../../book";
import { arrow, Diagram, pieces, put, rolled } from "../../art/diagram";
import { lobby } from "./lobby";

export const book: BookPart = {
  covers: [
    {
      rule: "adventures/greater-catan",
      shelf: "further",
      order: 3,
      art: lobby.games?.["greater-catan"],
    },
  ],
  pictures: [
    {
      rule: "adventures/taking-numbers-from-home",
      Art: () => (
        <Diagram rows={["forest:6 pasture:10 sea sea", "fields:9 sea hills"]}>
          {pieces("ship", "blue", "A2/SE A3/SW")}
          {pieces("settlement", "blue", "A2.S")}
          {put("B3", <EmptyToken />)}
          {rolled("A2")}
          {arrow("A2", "B3", 70)}
        </Diagram>
      ),
      caption: {
        en: "The stack is empty, so Blue brings a number from one of its own hexes to the one that it has reached.",
        pl: "Stos się wyczerpał, więc niebieski przenosi liczbę z jednego ze swoich pól na to, do którego dotarł.",
        cs: "Zásoba došla, a tak modrý přenese číslo z jedné své krajiny na tu, ke které doplul.",
        sk: "Kôpka sa minula, a tak modrý prenesie číslo z jednej svojej krajiny na tú, ku ktorej doplával.",
      },
    },
  ],
};
