import type { BookPart } from "../../../book";
import { count, Diagram, pieces } from "../../art/diagram";
import { lobby } from "./lobby";

export const book: BookPart = {
  covers: [{ rule: "four-islands", shelf: "sea", order: 1, art: lobby.games?.["four-islands"] }],
  pictures: [
    {
      rule: "four-islands/playing",
      Art: () => (
        <Diagram rows={["forest:6 sea sea sea", "fields:9 sea hills:5"]}>
          {pieces("ship", "blue", "A2/SW A2/SE A3/SW")}
          {pieces("settlement", "blue", "A1.SE A3.S")}
          {count("A3.S", 2, [44, -44])}
        </Diagram>
      ),
      caption: {
        en: "Blue’s first settlement on an island where it did not start earns 2 extra points.",
        pl: "Za pierwszą osadę na wyspie, na której nie zaczynał, niebieski dostaje 2 dodatkowe punkty.",
        cs: "Za první vesnici na ostrově, kde nezačínal, získá modrý 2 body navíc.",
        sk: "Za prvú dedinu na ostrove, kde nezačínal, získa modrý 2 body navyše.",
      },
    },
  ],
};
