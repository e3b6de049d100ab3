import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.through-the-desert": "Cez púšť",
  "game.through-the-desert.help":
    "Prekonajte púšť po ceste alebo more loďou. Každá nová oblasť prináša body.",
  "option.through-the-desert.board.random.help":
    "Zvlášť sa zamieša hlavná pevnina a zvlášť ostatné oblasti. Púšte a more zostanú.",
} satisfies Translation<typeof english>;
