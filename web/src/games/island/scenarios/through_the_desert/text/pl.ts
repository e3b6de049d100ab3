import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.through-the-desert": "Przez pustynię",
  "game.through-the-desert.help":
    "Przebądź pustynię drogą albo morze statkiem. Każdy nowy region daje punkty.",
  "option.through-the-desert.board.random.help":
    "Główny ląd jest tasowany osobno, a pozostałe regiony osobno. Pustynie i morze zostają.",
} satisfies Translation<typeof english>;
