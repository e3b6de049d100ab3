import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "key.number": "Prázdny krúžok dostane číslo, keď k nemu niekto dorazí.",

  "game.greater-catan": "Veľký Catan",
  "game.greater-catan.help":
    "Dlhá hra s ôsmimi mestami, v ktorej nová zem berie čísla domovskému ostrovu.",

  "earns.number": "Dá novej krajine číslo",

  "ask.move_number.mine": "Vyberte číslo z domovského ostrova",
  "ask.move_number": "{names} presúva číslo na novú krajinu",
  "choice.move_number": "Číslo",
  "number.title": "Vyznačená krajina potrebuje číslo",
  "number.red": "Čísla 6 a 8 sa nesmú ocitnúť vedľa 6 ani 8.",
  "number.own": "Musí byť z krajiny, pri ktorej máte stavbu.",
  "number.last": "Každej stavbe pri nej musí zostať iné číslo.",
  "number.waived":
    "Žiadne číslo nespĺňa všetko, preto {count, plural, one {jedna podmienka neplatí} few {# podmienky neplatia} other {# podmienok neplatí}}.",

  "event.number_moved":
    "{seat} presúva číslo {number} z domovskej krajiny ({source}) na novú ({ground})",

  "rules.new_land": "Nová zem",

  "reason.not_a_home_token": "Žetón musí byť z domovského ostrova.",
  "reason.red_beside_red": "Číslo 6 alebo 8 by sa ocitlo vedľa 6 alebo 8.",
  "reason.not_your_hex": "Žetón musí byť z krajiny, pri ktorej máte stavbu.",
  "reason.last_token": "Niektorej stavbe by nezostala žiadna krajina s číslom.",
  "advice.number": "Presunúť na novú zem číslo z krajiny {place}",
} satisfies Translation<typeof english>;
