import { goodAsObject } from "../../../../shared/text/cs/grammar";
import type { Translation } from "../../../../shared/text/keys";
import type { text as english } from "../en/harbours";

export const text = {
  "ask.place_harbour.mine": `Umístěte svůj přístav na ${goodAsObject("good")}`,
  "ask.place_harbour": "{names} umisťuje přístav",
  "ask.place_harbour.any.mine": "Umístěte svůj přístav 3:1",
  "ask.place_harbour.any": "{names} umisťuje přístav 3:1",
  "choice.place_harbour": "Přístav",
  "event.harbour_placed": "{seat} umisťuje přístav ({good})",
  "event.harbour_placed.rate": "{seat} umisťuje přístav {rate}:1",
  "advice.harbour": "Umístit svůj přístav: {place}",
  "reason.no_harbour_place":
    "Přístav patří na pobřeží k vaší vesnici či městu, stranou od jiných přístavů.",
} satisfies Translation<typeof english>;
