import { plural } from "../../../../../shared/text/cs/grammar";
import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "key.number": "Prázdný kroužek dostane číslo, jakmile k němu někdo dorazí.",

  "game.greater-catan": "Velký Katan",
  "game.greater-catan.help": "Dlouhá hra s osmi městy, v níž nová země bere čísla té domovské.",

  "earns.number": "Dá nové zemi číslo",

  "ask.move_number.mine": "Vyberte číslo z domovského ostrova",
  "ask.move_number": "{names} přenáší číslo do nové země",
  "choice.move_number": "Číslo",
  "number.title": "Vyznačená krajina potřebuje číslo",
  "number.red": "Čísla 6 a 8 nesmějí přijít vedle jiné 6 či 8.",
  "number.own": "Číslo musí být z krajiny, u které sídlíte.",
  "number.last": "Každému sídlu u ní musí zbýt jiné číslo.",
  "number.waived": `Všechny nesplňuje žádné číslo, proto ${plural("count", "jedna podmínka odpadá", "# podmínky odpadají", "# podmínek odpadá")}.`,

  "event.number_moved": "{seat} přenáší číslo {number} z domova ({source}) do nové země ({ground})",

  "rules.new_land": "Nová země",

  "reason.not_a_home_token": "Žeton musí být z domovského ostrova.",
  "reason.red_beside_red": "Číslo 6 či 8 by se ocitlo vedle jiné 6 či 8.",
  "reason.not_your_hex": "Žeton musí být z krajiny u vaší vesnice či města.",
  "reason.last_token": "Některému sídlu by nezbyla žádná krajina s číslem.",
  "advice.number": "Přenést do nové země číslo z krajiny: {place}",
} satisfies Translation<typeof english>;
