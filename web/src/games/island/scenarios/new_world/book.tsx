import type { BookPart } from "../../../book";
import { allowed, barred, Diagram, harbour } from "../../art/diagram";
import { lobby } from "./lobby";

export const book: BookPart = {
  covers: [{ rule: "new-world", shelf: "sea", order: 8, art: lobby.games?.["new-world"] }],
  pictures: [
    {
      rule: "new-world/the-harbours",
      Art: () => (
        <Diagram rows={["sea sea sea sea", "fields:9 hills:5 forest:6"]}>
          {harbour("B2/NW", 2, "grain")}
          {barred("B1/NE B2/NE")}
          {allowed("B1/NW B3/NW B3/NE")}
        </Diagram>
      ),
      caption: {
        en: "A harbour may go on any coast, but may not share an intersection with another.",
        pl: "Port można umieścić na dowolnym wybrzeżu, ale nie może dzielić skrzyżowania z innym.",
        cs: "Přístav smí na kterékoli pobřeží, ale nesmí mít společnou křižovatku s jiným.",
        sk: "Prístav smie na ktorékoľvek pobrežie, ale nesmie mať spoločnú križovatku s iným.",
      },
    },
  ],
};
