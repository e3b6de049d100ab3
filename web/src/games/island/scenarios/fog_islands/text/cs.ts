import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.fog-islands": "Mlžné ostrovy",
  "game.fog-islands.help":
    "Vyplujte do mlhy mezi dvěma ostrovy. Kdo objeví pevninu, dostane z ní kartu.",
  "option.fog-islands.board.random.help":
    "Krajiny, čísla a přístavy obou výchozích ostrovů se zamíchají dohromady.",
  "option.fog-islands.knights.note":
    "Pravidla Města a rytíře se zakrytými díly nedoporučují, ale zde to funguje.",
} satisfies Translation<typeof english>;
