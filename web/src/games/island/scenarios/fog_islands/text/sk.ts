import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.fog-islands": "Hmlisté ostrovy",
  "game.fog-islands.help":
    "Vyplávajte do hmly medzi dvoma ostrovmi. Kto objaví pevninu, dostane z nej kartu.",
  "option.fog-islands.board.random.help":
    "Krajiny, čísla a prístavy oboch východiskových ostrovov sa zamiešajú spolu.",
  "option.fog-islands.knights.note":
    "Pravidlá Mestá a rytierov so zakrytými políčkami neodporúčajú, ale tu to funguje.",
} satisfies Translation<typeof english>;
