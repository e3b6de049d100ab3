import type { Translation } from "../../../../shared/text/keys";
import type { text as english } from "../en/harbours";

export const text = {
  "ask.place_harbour.mine": "Umiestnite svoj prístav ({good})",
  "ask.place_harbour": "{names} umiestňuje prístav",
  "ask.place_harbour.any.mine": "Umiestnite svoj prístav 3:1",
  "ask.place_harbour.any": "{names} umiestňuje prístav 3:1",
  "choice.place_harbour": "Prístav",
  "event.harbour_placed": "{seat} umiestňuje prístav ({good})",
  "event.harbour_placed.rate": "{seat} umiestňuje prístav {rate}:1",
  "advice.harbour": "Umiestniť svoj prístav: {place}",
  "reason.no_harbour_place":
    "Prístav patrí na pobrežie k vašej stavbe, nie však hneď k inému prístavu.",
} satisfies Translation<typeof english>;
