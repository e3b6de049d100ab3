import type { text as english } from "../en/rulebook";
import type { Translation } from "../keys";

export const text = {
  "rulebook.title": "Instrukcja",
  "rulebook.how_to_play": "Jak grać",
  "rulebook.this_table": "Przy tym stole",
  "rulebook.rule": "Zasada",
  "rulebook.of_game": "Zasady",
  "rulebook.contents": "Spis treści",
  "rulebook.sections": "Podrozdziały",
  "rulebook.search": "Szukaj w zasadach",
  "rulebook.found":
    "{count, plural, =0 {Nic nie znaleziono. Użyj mniejszej liczby słów lub innych.} one {Znaleziono # fragment} few {Znaleziono # fragmenty} other {Znaleziono # fragmentów}}",
  "rulebook.back": "Wstecz",
  "rulebook.return": "Wróć do stołu",
  "rulebook.my_move": "Twój ruch",
  "rulebook.link": "Link do tej zasady",
  "rulebook.lost": "Pod tym adresem nie ma nic w instrukcji. Być może treść przeniesiono.",
  "rulebook.shelf.base": "Wyspa",
  "rulebook.shelf.sea": "Żeglarze",
  "rulebook.shelf.further": "Przygody i mapy",
  "rulebook.shelf.variants": "Warianty",
  "rulebook.shelf.small": "Kości i karty",
} satisfies Translation<typeof english>;
