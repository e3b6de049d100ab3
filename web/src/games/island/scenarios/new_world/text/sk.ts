import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.new-world": "Nový svet",
  "game.new-world.help": "Zakaždým iné ostrovy. Prístavy rozmiestňujete sami.",
  "option.new-world.knights.note":
    "Pravidlá Mestá a rytierov na roztrúsených ostrovoch neodporúčajú, ale tu to funguje.",

  "pile.harbour_stack": "Prístavy na vyžrebovanie",
  "ask.place_harbour.drawn.mine": "Umiestnite prístav ({good}) na ľubovoľné pobrežie",
  "ask.place_harbour.drawn": "{names} umiestňuje prístav ({good})",
  "ask.place_harbour.drawn_any.mine": "Umiestnite prístav 3:1 na ľubovoľné pobrežie",
  "ask.place_harbour.drawn_any": "{names} umiestňuje prístav 3:1",

  "key.harbour_stack":
    "Najprv striedavo umiestnite prístavy. Každý slúži tomu, kto pri ňom postaví.",

  "reason.no_open_coast": "Prístav patrí medzi pevninu a more a nesmie sa dotýkať iného.",
} satisfies Translation<typeof english>;
