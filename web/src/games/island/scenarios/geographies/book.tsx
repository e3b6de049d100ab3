import type { BookPart } from "../../../book";
import { barred, Diagram, pieces, put } from "../../art/diagram";
import { TOWN } from "../../art/marks";
import { TOWN_MARKS } from "./art";
import { CANAL_TILE_ART } from "./art/canal-tile";
import { lobby } from "./lobby";

export const book: BookPart = {
  covers: [{ rule: "geographies", shelf: "further", order: 7, art: lobby.games?.["new-york"] }],
  pictures: [
    {
      rule: "geographies/towns-and-roads",
      Art: () => (
        <Diagram rows={["hills:5 forest:8 pasture:10", "fields:9 mountains:4"]}>
          {put("A2.S A2.N A3.SE", TOWN)}
          {pieces("road", "blue", "A1/SE A2/SW")}
          {pieces("settlement", "blue", "A1.S")}
          {barred("A2/SE B1/E")}
        </Diagram>
      ),
      caption: {
        en: "Blue’s road has reached a town, and goes no further until Blue settles there.",
        pl: "Niebieska droga dotarła do miejscowości i nie pójdzie dalej, dopóki niebieski się tam nie osiedli.",
        cs: "Modrá silnice došla do obce a smí pokračovat, až když ji modrý osídlí.",
        sk: "Modrá cesta dorazila do obce a môže pokračovať, až keď ju modrý osídli.",
      },
    },
    {
      rule: "geographies/the-erie-canal",
      Art: () => (
        <Diagram rows={["hills:5 forest:8 pasture:10", "fields:9 mountains:4"]}>
          {pieces("road", "blue", "A1/SE A2/SW A2/SE A3/SW")}
          {pieces("settlement", "blue", "A1.S")}
          {put("A3.S", TOWN_MARKS.canal_town)}
          {put("A1.S", TOWN_MARKS.canal_town, 1, [-34, 30])}
          {put("A2.S", CANAL_TILE_ART, 0.7, [0, 50])}
        </Diagram>
      ),
      caption: {
        en: "Blue’s roads join two canal towns, with no other town on the way, and earn a canal tile.",
        pl: "Niebieskie drogi łączą dwie miejscowości nad kanałem, nie mijając innej, i dają kafelek kanału.",
        cs: "Modré silnice spojily dvě obce u kanálu, mezi nimiž žádná jiná není, a přinášejí destičku kanálu.",
        sk: "Modré cesty spojili dve obce pri kanáli, medzi ktorými nie je iná, a prinášajú doštičku kanála.",
      },
    },
  ],
};
