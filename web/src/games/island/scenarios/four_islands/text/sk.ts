import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.four-islands": "Štyri ostrovy",
  "game.four-islands.help":
    "Začnite na jednom či dvoch ostrovoch a získavajte body za osídlenie ostatných. Pri piatich alebo šiestich hráčoch je ostrovov šesť.",
  "option.four-islands.board.random.help":
    "Ostrovy si zachovajú tvar. Ich krajiny, čísla a prístavy sa zamiešajú.",
  "option.four-islands.knights.note":
    "Pravidlá Mestá a rytierov na toľkých malých ostrovoch neodporúčajú, ale tu to funguje.",
} satisfies Translation<typeof english>;
