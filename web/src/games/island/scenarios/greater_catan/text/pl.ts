import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "key.number": "Pusty krąg dostaje liczbę, gdy ktoś do niego dotrze.",

  "game.greater-catan": "Wielki Catan",
  "game.greater-catan.help":
    "Długa gra z ośmioma miastami, w której nowe ziemie zabierają liczby z wyspy początkowej.",

  "earns.number": "Nadaje liczbę nowej ziemi",

  "ask.move_number.mine": "Zabierz liczbę z wyspy początkowej",
  "ask.move_number": "{names} przenosi liczbę na nową ziemię",
  "choice.move_number": "Liczba",
  "number.title": "Zaznaczone pole potrzebuje liczby",
  "number.red": "6 ani 8 nie może trafić obok 6 lub 8.",
  "number.own": "Liczba musi pochodzić z pola, przy którym masz budynek.",
  "number.last": "Każdemu budynkowi przy tym polu musi zostać inna liczba.",
  "number.waived":
    "Żadna liczba nie spełnia wszystkich warunków, więc pomijamy {count, plural, one {jeden} few {#} other {#}} z nich.",

  "event.number_moved":
    "{seat} przenosi liczbę {number} z wyspy początkowej ({source}) na nową ziemię ({ground})",

  "rules.new_land": "Nowe ziemie",

  "reason.not_a_home_token": "Żeton musi pochodzić z wyspy początkowej.",
  "reason.red_beside_red": "Wtedy 6 lub 8 trafiłoby obok 6 lub 8.",
  "reason.not_your_hex": "Żeton musi pochodzić z pola, przy którym masz budynek.",
  "reason.last_token": "Wtedy jakiś budynek zostałby bez pola z liczbą.",
  "advice.number": "Przenieś na nową ziemię liczbę z pola: {place}",
} satisfies Translation<typeof english>;
