import type { BookPart } from "../../../book";
import { allowed, Diagram, outlined, pieces } from "../../art/diagram";
import { lobby } from "./lobby";

export const book: BookPart = {
  covers: [{ rule: "fog-islands", shelf: "sea", order: 2, art: lobby.games?.["fog-islands"] }],
  pictures: [
    {
      rule: "fog-islands/playing",
      Art: () => (
        <Diagram rows={["forest:6 sea fog fog", "fields:9 sea fog"]}>
          {pieces("ship", "blue", "A2/SW")}
          {pieces("settlement", "blue", "A1.SE")}
          {allowed("A2/SE")}
          {outlined("A3")}
        </Diagram>
      ),
      caption: {
        en: "Blue’s next ship reaches a corner of the marked hex, and turns it up.",
        pl: "Następny niebieski statek dotrze do rogu zaznaczonego pola i je odkryje.",
        cs: "Další modrá loď dopluje k rohu označeného pole a odkryje ho.",
        sk: "Ďalšia modrá loď dopláva k rohu označeného poľa a odkryje ho.",
      },
    },
  ],
};
