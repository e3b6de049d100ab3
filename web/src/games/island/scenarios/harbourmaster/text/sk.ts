import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "option.harbourmaster": "Správca prístavov",
  "option.harbourmaster.help":
    "Ocenenie v hodnote 2 bodov za stavanie v prístavoch. Cieľ sa zvyšuje o 1.",

  "source.harbourmaster": "Správca prístavov",
  "counter.harbour_points": "Prístavné body",

  "why.harbourmaster": "Viac vám to pomôže v boji o Správcu prístavov.",
} satisfies Translation<typeof english>;
