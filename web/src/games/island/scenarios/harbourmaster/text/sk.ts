import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "option.harbourmaster": "Správca prístavov",
  "option.harbourmaster.help":
    "Ocenenie v hodnote 2 bodov za stavanie v prístavoch. Cieľ sa zvyšuje o 1.",

  "source.harbourmaster": "Správca prístavov",
  "counter.harbour_points": "Prístavné body",

  "rules.harbourmaster":
    "Dedina v prístave dáva 1 prístavný bod a mesto 2. Kto má ako prvý 3, získa ocenenie Správca prístavov v hodnote 2 víťazných bodov.",
  "rules.harbourmaster.tie":
    "Ocenenie prevezme ten, kto má viac prístavných bodov než jeho držiteľ. Zhoda nestačí.",

  "why.harbourmaster": "Viac vám to pomôže v boji o Správcu prístavov.",
} satisfies Translation<typeof english>;
