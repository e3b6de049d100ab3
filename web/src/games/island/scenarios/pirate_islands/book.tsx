import { seatColour } from "../../../../shared/art";
import { at, Picture } from "../../../../shared/art/draw";
import { type BookPart, Display, exhibit, sign } from "../../../book";
import { Diagram, pieces, put } from "../../art/diagram";
import { Die } from "../../art/dice";
import { courseArt } from "./art/courses";
import { beachheadArt, fortressArt } from "./art/outposts";
import { FLEET, warshipArt, warshipOnLink } from "./art/ships";
import { lobby } from "./lobby";

const RED = seatColour("red");

export const book: BookPart = {
  covers: [
    { rule: "pirate-islands", shelf: "sea", order: 6, art: lobby.games?.["pirate-islands"] },
  ],
  pictures: [
    {
      rule: "pirate-islands/the-line",
      Art: () => (
        <Diagram rows={["hills:4 sea sea sea", "sea sea forest:6"]}>
          {pieces("settlement", "red", "A3.S")}
          {put("A3/SW", warshipOnLink(RED, 30))}
          {put("A2/SE", warshipOnLink(RED, -30))}
          {pieces("ship", "red", "A2/SW")}
          {put("A1.SE", beachheadArt(RED))}
          {put("A1/E", at(0, 0, 1, courseArt(RED, 7), 90))}
          {put("A1/NE", at(0, 0, 1, courseArt(RED, 7), 30))}
          {put("A1.N", fortressArt(RED, 3), 0.8, [0, 8])}
        </Diagram>
      ),
      caption: {
        en: "Red’s line runs past its beachhead towards its fortress. Two knight cards have made its first two ships warships.",
        pl: "Czerwony szlak biegnie przez przyczółek do twierdzy. Dwie karty rycerza zamieniły jego pierwsze dwa statki w okręty.",
        cs: "Červená trasa vede přes předmostí k pevnosti. Dvě karty rytíře proměnily její první dvě lodě ve válečné.",
        sk: "Červená trasa vedie cez predmostie k pevnosti. Dve karty rytiera premenili jej prvé dve lode na vojnové.",
      },
    },
    {
      rule: "pirate-islands/when-the-fleet-attacks",
      Art: () => (
        <Display>
          {exhibit(<Picture>{at(0, 2, 0.7, FLEET)}</Picture>)}
          {exhibit(<Die face={3} />)}
          {sign(">")}
          {[1, 2].map(() => exhibit(<Picture>{at(0, 6, 1.15, warshipArt(RED))}</Picture>))}
        </Display>
      ),
      caption: {
        en: "The lower die shows 3, and Red has only 2 warships. Red loses a card, and one more for each city.",
        pl: "Niższa kość pokazuje 3, a czerwony ma tylko 2 okręty. Traci kartę i po jednej za każde miasto.",
        cs: "Nižší kostka ukazuje 3 a červený má jen 2 válečné lodě. Ztrácí kartu a další za každé město.",
        sk: "Nižšia kocka ukazuje 3 a červený má len 2 vojnové lode. Stráca kartu a ďalšiu za každé mesto.",
      },
    },
  ],
};
