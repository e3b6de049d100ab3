import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.new-world": "Nowy świat",
  "game.new-world.help": "Za każdym razem inne wyspy. Porty rozmieszczają gracze.",
  "option.new-world.knights.note":
    "Instrukcja odradza Miasta i Rycerzy na rozproszonych wyspach, ale tutaj to działa.",

  "pile.harbour_stack": "Porty do wylosowania",
  "ask.place_harbour.drawn.mine": "Umieść port ({good}) na dowolnym wybrzeżu",
  "ask.place_harbour.drawn": "{names} umieszcza port ({good})",
  "ask.place_harbour.drawn_any.mine": "Umieść port 3:1 na dowolnym wybrzeżu",
  "ask.place_harbour.drawn_any": "{names} umieszcza port 3:1",

  "key.harbour_stack":
    "Najpierw po kolei umieszczacie porty. Każdy służy temu, kto się przy nim zbuduje.",

  "reason.no_open_coast": "Port leży między lądem a morzem i nie styka się z innym portem.",
} satisfies Translation<typeof english>;
