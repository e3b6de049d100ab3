import { t } from "../../../../shared/text";
import { type BookPart, Display, exhibit } from "../../../book";
import { count, Diagram, pieces } from "../../art/diagram";
import { FavourToken } from "./art/favours";
import { lobby } from "./lobby";

export const book: BookPart = {
  covers: [{ rule: "best-friends", shelf: "variants", order: 1, art: lobby.options?.best_friends }],
  pictures: [
    {
      rule: "best-friends/tokens",
      Art: () => (
        <Display>
          {["wagon", "ship", "shovel", "book", "compass"].map((kind) =>
            exhibit(<FavourToken kind={kind} />, t(`token.${kind}`)),
          )}
        </Display>
      ),
      caption: {
        en: "The five kinds of token, one for each guild.",
        pl: "Pięć rodzajów żetonów, po jednym dla każdej gildii.",
        cs: "Pět druhů žetonů, pro každý cech jeden.",
        sk: "Päť druhov žetónov, pre každý cech jeden.",
      },
    },
    {
      rule: "best-friends/joining-networks-3-tokens-and-1-for-the-neighbour",
      Art: () => (
        <Diagram rows={["hills:5 forest:8 pasture:10", "fields:9 mountains:4"]}>
          {pieces("road", "blue", "A1/SE A2/SW")}
          {pieces("road", "red", "A2/SE A3/SW")}
          {pieces("settlement", "blue", "A1.S")}
          {pieces("settlement", "red", "A3.S")}
          {count("A1.S", 3, [0, 48])}
          {count("A3.S", 1, [0, 48])}
        </Diagram>
      ),
      caption: {
        en: "Blue’s new road touches Red’s network for the first time. Blue draws 3 tokens, and Red 1.",
        pl: "Nowa niebieska droga po raz pierwszy styka się z siecią czerwonego. Niebieski losuje 3 żetony, a czerwony 1.",
        cs: "Nová modrá silnice se poprvé dotkla červené soustavy. Modrý si bere 3 žetony a červený 1.",
        sk: "Nová modrá cesta sa prvý raz dotkla červenej siete. Modrý si ťahá 3 žetóny a červený 1.",
      },
    },
  ],
};
