import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "key.dragon": "Pole ze smokiem nic nie daje. Rycerz pokonuje jednego smoka.",
  "key.threat": "Gdy wypadnie ta liczba, wyląduje tu smok.",
  "key.blocked": "Otoczony przez smoki: ten pionek się nie liczy.",

  "game.desert-dragons": "Pustynne smoki",
  "game.desert-dragons.help":
    "Każdy budynek budzi kolejne smoki. Przepraw się przez morze, zanim zaatakują.",
  "option.desert-dragons.knights.refused":
    "Smoki zabija się kartami rycerzy, których w tym dodatku nie ma.",

  "counter.dragons_slain": "Pokonane smoki",

  "dragons.countdown":
    "{builds, plural, one {Atak po następnym budynku} few {Do ataku # budynki} other {Do ataku # budynków}}",
  "dragons.attack":
    "{count, plural, =0 {Nic nie jest zagrożone} other {Smoki lądują przy {numbers}}}",
  "dragons.gathered": "{inDeserts} z {total}",
  "dragons.left": "jeszcze {inDeserts}",
  "ask.rob_anyone.mine": "Siódemka! Możesz okraść kogokolwiek",
  "ask.rob_anyone": "{names} może okraść kogokolwiek",
  "ask.land_dragon.mine": "Za mało smoków: wskaż, gdzie ląduje smok",
  "ask.land_dragon": "{names} wybiera, gdzie wyląduje smok",
  "ask.slay.mine": "Wybierz smoka do pokonania",
  "ask.slay": "{names} walczy ze smokiem",
  "choice.done.rob_anyone": "Nie kradnij",
  "choice.land_dragon": "Smok",
  "choice.slay": "Pokonaj smoka",
  "end.overrun": "Smoki pozbawiły wszystkich przychodów, więc wygrywa najwyższy wynik.",

  "event.dragons_gathered":
    "{left, plural, =0 {Zleciały się ostatnie smoki. Zaczyna się atak!} other {Na pustynie {count, plural, one {przylatuje smok} few {przylatują # smoki} other {przylatuje # smoków}}, brakuje jeszcze {left}}}",
  "event.dragon_landed": "Ląduje smok: {at}",
  "event.dragon_slain": "{seat} pokonuje smoka: {at}",
  "event.blocked.dragon": "Smok blokuje: {at}",
  "event.overrun": "Smoki pozbawiły wszystkich przychodów, więc wygrywa najwyższy wynik",

  "card.knight.text.dragons":
    "Pokonaj dowolnego smoka, o ile atak już trwa. Niczego nie kradniesz.",
  "rules.dragons": "Smoki",
  "rules.dragons.gather":
    "Każda osada i każde miasto zbudowane po fazie początkowej ściągają na pustynie kolejne smoki ({per_building} na budynek). Gdy będzie ich {total}, ruszą do ataku.",

  "reason.between_dragons": "Między dwoma smokami nie wolno budować drogi.",
  "reason.road_blocked": "Smoki blokują twoją jedyną drogę do tego miejsca.",
  "reason.no_attack": "Rycerza można zagrać tylko przeciw atakującym smokom.",
  "reason.no_dragon": "Na tym polu nie ma smoka.",
  "reason.not_a_target": "Przy tym rzucie smok tam nie poleci.",
  "reason.nothing_to_take": "Okraść można tylko przeciwnika, który ma karty.",
  "advice.dragon": "Skieruj smoka na pole: {place}",
  "advice.slay": "Pokonaj smoka na polu: {place}",
  "advice.done.rob_anyone": "Nikogo nie okradaj",
  "fault.dragons_desert": "Smoki potrzebują odkrytej pustyni.",
  "fault.dragons_robber": "Mapa ze smokami nie ma złodzieja.",

  "why.dragons": "Więcej zdziałasz przeciw smokom.",
} satisfies Translation<typeof english>;
