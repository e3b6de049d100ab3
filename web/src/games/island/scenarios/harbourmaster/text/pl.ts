import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "option.harbourmaster": "Kapitan portu",
  "option.harbourmaster.help": "Tytuł wart 2 punkty za budowanie w portach. Cel rośnie o 1.",

  "source.harbourmaster": "Kapitan portu",
  "counter.harbour_points": "Punkty portowe",

  "rules.harbourmaster":
    "Osada w porcie daje 1 punkt portowy, a miasto 2. Kto pierwszy ma 3, zdobywa tytuł Kapitan portu, wart 2 punkty zwycięstwa.",
  "rules.harbourmaster.tie":
    "Tytuł przechodzi na tego, kto ma więcej punktów portowych niż jego posiadacz. Remis nie wystarcza.",

  "why.harbourmaster": "To bardziej pomaga w walce o Kapitana portu.",
} satisfies Translation<typeof english>;
