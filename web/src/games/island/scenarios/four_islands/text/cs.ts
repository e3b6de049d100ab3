import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.four-islands": "Čtyři ostrovy",
  "game.four-islands.help":
    "Začněte na jednom či dvou ostrovech a získávejte body za osídlení ostatních. Při pěti nebo šesti hráčích je ostrovů šest.",
  "option.four-islands.board.random.help":
    "Ostrovy si zachovají tvar. Jejich krajiny, čísla a přístavy se zamíchají.",
  "option.four-islands.knights.note":
    "Pravidla Města a rytíře na tolika malých ostrovech nedoporučují, ale zde to funguje.",
} satisfies Translation<typeof english>;
