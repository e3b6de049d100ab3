import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.new-world": "Nový svět",
  "game.new-world.help": "Pokaždé jiné ostrovy. Přístavy rozmísťujete sami.",
  "option.new-world.knights.note":
    "Pravidla Města a rytíře na roztroušených ostrovech nedoporučují, ale zde to funguje.",

  "pile.harbour_stack": "Přístavy k vylosování",
  "ask.place_harbour.drawn.mine": "Umístěte přístav ({good}) na libovolné pobřeží",
  "ask.place_harbour.drawn": "{names} umisťuje přístav ({good})",
  "ask.place_harbour.drawn_any.mine": "Umístěte přístav 3:1 na libovolné pobřeží",
  "ask.place_harbour.drawn_any": "{names} umisťuje přístav 3:1",

  "key.harbour_stack": "Nejprve střídavě umístíte přístavy. Každý slouží tomu, kdo u něj postaví.",

  "reason.no_open_coast": "Přístav patří mezi pevninu a moře a nesmí se dotýkat jiného.",
} satisfies Translation<typeof english>;
