import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "group.geographies": "Regiony świata",
  "game.corsica": "Korsyka",
  "game.corsica.help": "Zasiedlaj korsykańskie miejscowości i ścigaj się do górskich przełęczy.",
  "option.corsica.knights.refused":
    "Żadna instrukcja nie łączy tego dodatku z nazwanymi miejscowościami.",
  "game.new-york": "Nowy Jork",
  "game.new-york.help": "Zasiedlaj miejscowości stanu, od Niagary po Long Island.",
  "option.new-york.knights.refused":
    "Żadna instrukcja nie łączy tego dodatku z nazwanymi miejscowościami.",
  "option.erie_canal": "Kanał Erie",
  "option.erie_canal.help":
    "Połącz drogą dwie miejscowości nad kanałem i zdobądź kafelek: turę handlu 2:1.",

  "region.ligurian_sea": "Morze Liguryjskie",
  "region.tyrrhenian_sea": "Morze Tyrreńskie",
  "region.mediterranean_sea": "Morze Śródziemne",
  "region.sardinia": "Sardynia",
  "region.lake_ontario": "Jezioro Ontario",
  "region.lake_erie": "Jezioro Erie",
  "region.atlantic_ocean": "Ocean Atlantycki",
  "region.canada": "Kanada",
  "region.pennsylvania": "Pensylwania",
  "region.new_jersey": "New Jersey",
  "region.new_england": "Nowa Anglia",
  "region.long_island_sound": "Cieśnina Long Island",

  "good.canal_tile": "kafelek kanału",
  "cards.count.canal_tile":
    "{count, plural, one {# kafelek} few {# kafelki} other {# kafelków}} kanału",
  "card.canal_tile": "Kafelek kanału",
  "card.canal_tile.text":
    "Do końca tury wymieniasz w banku każdy surowiec po kursie 2:1. Możesz też zachować kafelek i zaoferować go innemu graczowi.",
  "counter.canal_tiles": "Kafelki kanału",
  "pile.canal_tiles": "Kafelki kanału w puli",
  "source.crossings": "Przełęcze",
  "earns.chit": "Daje znacznik wart 1 punkt",
  "earns.canal_tile": "Daje kafelek kanału",

  "event.built.town": "{seat} buduje: {piece} ({town})",
  "event.chit_taken": "{seat} dociera przed innymi na przełęcz {at} i zdobywa 1 punkt",
  "event.canal_joined": "{seat} łączy miejscowości {towns} i dostaje kafelek kanału",
  "event.canal_tile_played": "{seat} zagrywa kafelek kanału",

  "rules.geography": "Miejscowości",
  "rules.geography.chits":
    "Pierwsza droga, która dotrze na przełęcz, zdobywa jej znacznik wart 1 punkt. Nie wolno się tam osiedlać, a droga początkowa nie może dotykać przełęczy.",
  "rules.geography.no_chits":
    "W grze dla pięciu lub sześciu osób na przełęczach nie ma znaczników. Można je zasiedlać jak miejscowości, a przez puste wolno prowadzić drogi.",

  "piece.chit": "znacznik punktu",
  "explain.chit": "Znacznik punktu. Zdobędzie go ten, kto pierwszy dotrze tu drogą.",
  "explain.town": "{name}, miejscowość. Osady stawia się tylko w miejscowościach.",
  "explain.canal_town":
    "{name}, miejscowość nad kanałem. Połącz drogą dwie takie, a dostaniesz kafelek kanału.",
  "explain.crossing": "{name}, przełęcz.",

  "reason.no_tile": "Nie masz kafelka kanału.",
  "reason.tile_in_play": "W turze można zagrać tylko jeden kafelek kanału.",
  "reason.free_point": "Droga początkowa nie może dotykać przełęczy z punktem zwycięstwa.",
  "reason.not_a_town": "Na tej planszy osady stawia się tylko w miejscach z nazwą.",
  "reason.no_road_space": "Obok początkowej osady musi być wolne miejsce na drogę.",

  "why.crossings": "Zbliżasz się do punktów za przełęcze.",

  "why.canal_tiles": "Zostaje ci więcej żetonów kanału.",
} satisfies Translation<typeof english>;
