import type { BookPart } from "../../../book";
import { count, Diagram, pieces } from "../../art/diagram";
import { lobby } from "./lobby";

export const book: BookPart = {
  covers: [
    {
      rule: "through-the-desert",
      shelf: "sea",
      order: 3,
      art: lobby.games?.["through-the-desert"],
    },
  ],
  pictures: [
    {
      rule: "through-the-desert/playing",
      Art: () => (
        <Diagram rows={["forest:6 desert fields:8", "desert gold:4"]}>
          {pieces("road", "blue", "A1/SE A2/SW A2/SE A3/SW")}
          {pieces("settlement", "blue", "A1.S A3.S")}
          {count("A3.S", 2, [50, 0])}
        </Diagram>
      ),
      caption: {
        en: "The land beyond the deserts pays as a new island does: 2 extra points for Blue’s first settlement there.",
        pl: "Ziemia za pustyniami liczy się jak nowa wyspa: pierwsza niebieska osada daje tam 2 dodatkowe punkty.",
        cs: "Země za pouštěmi se počítá jako nový ostrov: první modrá vesnice tam přinese 2 body navíc.",
        sk: "Zem za púšťami sa počíta ako nový ostrov: prvá modrá dedina tam prinesie 2 body navyše.",
      },
    },
  ],
};
