import type { text as english } from "../en/rulebook";
import type { Translation } from "../keys";

export const text = {
  "rulebook.title": "Pravidlá hier",
  "rulebook.how_to_play": "Ako sa hrá",
  "rulebook.this_table": "Pri tomto stole",
  "rulebook.rule": "Pravidlo",
  "rulebook.of_game": "Pravidlá",
  "rulebook.contents": "Obsah",
  "rulebook.sections": "Oddiely",
  "rulebook.search": "Hľadať v pravidlách",
  "rulebook.found":
    "{count, plural, =0 {Nič sa nenašlo. Skúste menej slov alebo iné.} one {Našiel sa # oddiel} few {Našli sa # oddiely} other {Našlo sa # oddielov}}",
  "rulebook.back": "Späť",
  "rulebook.return": "Späť k stolu",
  "rulebook.my_move": "Ste na ťahu",
  "rulebook.link": "Odkaz na toto pravidlo",
  "rulebook.lost": "Na tejto adrese v pravidlách nič nie je. Možno sa to presunulo.",
  "rulebook.shelf.base": "Ostrov",
  "rulebook.shelf.sea": "Námorníci",
  "rulebook.shelf.further": "Dobrodružstvá a mapy",
  "rulebook.shelf.variants": "Varianty",
  "rulebook.shelf.small": "Kocky a karty",
} satisfies Translation<typeof english>;
