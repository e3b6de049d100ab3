import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "option.harbourmaster": "Kapitan portu",
  "option.harbourmaster.help": "Tytuł wart 2 punkty za budowanie w portach. Cel rośnie o 1.",

  "source.harbourmaster": "Kapitan portu",
  "counter.harbour_points": "Punkty portowe",

  "why.harbourmaster": "To bardziej pomaga w walce o Kapitana portu.",
} satisfies Translation<typeof english>;
