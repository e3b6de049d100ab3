import type { text as english } from "../en/rulebook";
import type { Translation } from "../keys";

export const text = {
  "rulebook.title": "Pravidla her",
  "rulebook.how_to_play": "Jak se hraje",
  "rulebook.this_table": "U tohoto stolu",
  "rulebook.rule": "Pravidlo",
  "rulebook.of_game": "Pravidla",
  "rulebook.contents": "Obsah",
  "rulebook.sections": "Oddíly",
  "rulebook.search": "Hledat v pravidlech",
  "rulebook.found":
    "{count, plural, =0 {Nic se nenašlo. Zkuste méně slov nebo jiná.} one {Nalezen # oddíl} few {Nalezeny # oddíly} other {Nalezeno # oddílů}}",
  "rulebook.back": "Zpět",
  "rulebook.return": "Zpět ke stolu",
  "rulebook.my_move": "Jste na tahu",
  "rulebook.link": "Odkaz na toto pravidlo",
  "rulebook.lost": "Na této adrese v pravidlech nic není. Možná se to přesunulo.",
  "rulebook.shelf.base": "Ostrov",
  "rulebook.shelf.sea": "Námořníci",
  "rulebook.shelf.further": "Dobrodružství a mapy",
  "rulebook.shelf.variants": "Varianty",
  "rulebook.shelf.small": "Kostky a karty",
} satisfies Translation<typeof english>;
