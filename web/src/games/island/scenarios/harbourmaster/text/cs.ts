import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "option.harbourmaster": "Správce přístavů",
  "option.harbourmaster.help":
    "Karta v hodnotě 2 bodů za stavění v přístavech. Cíl se zvyšuje o 1.",

  "source.harbourmaster": "Správce přístavů",
  "counter.harbour_points": "Přístavní body",

  "why.harbourmaster": "Víc vám to pomůže v boji o Správce přístavů.",
} satisfies Translation<typeof english>;
