import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.cloth-trade": "Handel suknem",
  "game.cloth-trade.help": "Płyń do wiosek po sukno i strzeż go przed piratem.",
  "option.cloth-trade.knights.refused":
    "Żadna instrukcja nie łączy tego dodatku z wioskami i ich suknem.",
  "option.cloth-trade.board.beginner": "Jak w instrukcji",
  "option.cloth-trade.board.beginner.help": "Plansza pokazana w instrukcji.",
  "option.cloth-trade.board.random": "Losowa",
  "option.cloth-trade.board.random.help": "Obie duże wyspy są układane od nowa.",

  "piece.village": "wioska",
  "source.cloth": "Sukno",
  "counter.cloth": "Sukno",
  "earns.cloth": "Daje sukno",

  "key.village": "Wioska. Dopłyń do niej, aby z nią handlować. Znaczki pokazują, kto już to robi.",
  "key.village.sign": "Jej liczba i zapas sukna. Ten wynik daje jej partnerom po 1 beli.",
  "key.cloth": "Każde 2 bele sukna to punkt.",
  "explain.village": "Gdy twój statek dotrze do wioski, zaczynasz z nią handlować.",
  "explain.pirate.cloth_pirate":
    "Pirat. Obok niego żaden statek nie przypływa ani nie odpływa. Przestawiają go tylko partnerzy wiosek, by zabrać kartę lub sukno.",
  "cloth.village":
    "Wioska {number} ma jeszcze {cloth, plural, one {# belę} few {# bele} other {# bel}} sukna.",
  "cloth.village.empty": "Wioska {number} jest pusta i nic już nie daje.",
  "cloth.partners":
    "{count, plural, =0 {Nikt z nią jeszcze nie handluje.} one {Handluje z nią {names}.} few {Handlują z nią {names}.} many {Handlują z nią {names}.} other {Handlują z nią {names}.}}",
  "cloth.countdown":
    "{left, plural, =0 {Gra kończy się po tej turze} one {Jeszcze # pusta wioska i koniec} few {Jeszcze # puste wioski i koniec} other {Jeszcze # pustych wiosek i koniec}}",
  "cloth.share": "{empty} z {limit}",
  "cloth.empty": "Puste wioski: {empty}",
  "end.cloth":
    "Sukna zabrakło w {empty, plural, one {# wiosce} few {# wioskach} many {# wioskach} other {# wioskach}}, więc wygrywa najwięcej punktów.{by, select, cloth { Przy równych punktach rozstrzygnęło sukno.} order { Punktów i sukna było po równo, więc rozstrzygnęła kolejność, licząc od ostatniej tury.} other {}}",

  "ask.pick_loot.mine": "Wybierz, co zabierze pirat",
  "ask.pick_loot": "{names} wybiera, co zabierze pirat",
  "loot.card": "Karta",
  "loot.card.held": "z {cards}",
  "loot.cloth": "Sukno",
  "loot.cloth.held": "1 z {cloth}",
  "loot.points": "{points, plural, one {# punkt} few {# punkty} other {# punktów}}",
  "advice.rob.cloth": "Ukradnij sukno: niech straci je {name}",

  "event.partnered":
    "{seat} nawiązuje handel z wioską {number}{cloth, plural, =0 {, która jest pusta} other { i bierze 1 belę sukna}}",
  "event.cloth_paid": "Wioska {number} daje po 1 beli sukna: {seats}",
  "event.village_emptied": "W wiosce {number} skończyło się sukno",
  "event.village_emptied.left":
    "W wiosce {number} skończyło się sukno. {left, plural, =0 {Gra kończy się po tej turze!} other {Jeszcze # i koniec gry}}",
  "event.cloth_stolen": "{seat} kradnie 1 belę sukna, a traci ją {other}",
  "event.cloth_ran_out": "Sukno się skończyło, więc wygrywa najwięcej punktów",

  "card.knight.text.cloth_pirate":
    "Przestaw złodzieja i ukradnij kartę. Jeśli handlujesz z wioską, możesz zamiast tego przestawić pirata. Liczy się do Władzy rycerskiej.",
  "rules.cloth": "Wioski i sukno",
  "rules.cloth.reach":
    "Każda wioska ma na początku {each, plural, one {# belę} few {# bele} other {# bel}} sukna. Gdy twoje statki dotrą do niej po raz pierwszy, nawiązujesz z nią handel i bierzesz 1 belę. Statków między nią a twoim budynkiem nie można już przestawiać.",
  "rules.cloth.ending": "Wcześniejszy koniec",
  "rules.cloth.ending.text":
    "Jeśli na koniec tury {limit, plural, one {# wioska jest pusta} few {# wioski są puste} other {# wiosek jest pustych}}, gra się kończy. Wygrywa najwięcej punktów, a przy remisie najwięcej sukna.",

  "reason.village_there": "W wiosce nie można budować.",
  "reason.no_partner": "Pirata może przestawić tylko ktoś, kto handluje z wioską.",
  "reason.no_loot": "Pirat zabiera tylko to, co ma ktoś inny ze statkiem obok niego.",
  "fault.not_villages":
    'villages przypisuje każdemu rogowi liczbę od 2 do 12 bez 7, na przykład "C4.N" = 8, a nie {given}.',
  "fault.second_village": "W miejscu {at} jest już wioska.",
  "fault.village_shore": "Wioska w miejscu {at} potrzebuje obok morza i odkrytego lądu.",
  "fault.village_home":
    "Wioska w miejscu {at} leży tam, gdzie gracze mogą zaczynać. Umieść ją poza `home`.",

  "why.cloth": "Zyskujesz więcej sukna.",
} satisfies Translation<typeof english>;
