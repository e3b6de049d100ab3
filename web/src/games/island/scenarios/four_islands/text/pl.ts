import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.four-islands": "Cztery wyspy",
  "game.four-islands.help":
    "Zacznij na jednej lub dwóch wyspach i zdobywaj punkty, zasiedlając pozostałe. Dla pięciu lub sześciu graczy wysp jest sześć.",
  "option.four-islands.board.random.help":
    "Wyspy zachowują kształt. Ich pola, liczby i porty są tasowane.",
  "option.four-islands.knights.note":
    "Instrukcja odradza Miasta i Rycerzy na tylu małych wyspach, ale tutaj to działa.",
} satisfies Translation<typeof english>;
