import type { BookPart } from "../../../book";
import { Diagram, pieces, put } from "../../art/diagram";
import { BlockedMark, DragonArt, ScorchedHex, SIEGE_DEFS, ThreatMark } from "./art/siege";
import { lobby } from "./lobby";

export const book: BookPart = {
  covers: [
    {
      rule: "adventures/desert-dragons",
      shelf: "further",
      order: 4,
      art: lobby.games?.["desert-dragons"],
    },
  ],
  pictures: [
    {
      rule: "adventures/the-attack",
      Art: () => (
        <Diagram
          rows={["desert forest:8 pasture:10", "fields:9 mountains:4"]}
          ground={put("A2 B1", [<ScorchedHex key="ash" />, <DragonArt key="dragon" count={1} />])}
        >
          <defs>{SIEGE_DEFS}</defs>
          {put("A1", <DragonArt count={5} />)}
          {put("A3 B2", <ThreatMark />)}
          {pieces("road", "blue", "A2/SW")}
          {put("A2/SW", <BlockedMark />)}
        </Diagram>
      ),
      caption: {
        en: "The dragons hold two hexes, and the road between them does not count. The 10 and the 4 fall when they are rolled.",
        pl: "Smoki zajmują dwa pola, a droga między nimi się nie liczy. Pola 10 i 4 padną, gdy wypadnie ich liczba.",
        cs: "Draci drží dvě krajiny a silnice mezi nimi se nepočítá. Krajiny 10 a 4 obsadí, jakmile jejich číslo padne.",
        sk: "Draky držia dve krajiny a cesta medzi nimi sa neráta. Krajiny 10 a 4 obsadia, len čo ich číslo padne.",
      },
    },
  ],
};
