import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.fog-islands": "Wyspy we mgle",
  "game.fog-islands.help":
    "Wpłyń w mgłę między dwiema wyspami. Kto odkryje ląd, dostaje z niego kartę.",
  "option.fog-islands.board.random.help":
    "Pola, liczby i porty obu wysp startowych są tasowane razem.",
  "option.fog-islands.knights.note":
    "Instrukcja odradza Miasta i Rycerzy przy zakrytych polach, ale tutaj to działa.",
} satisfies Translation<typeof english>;
