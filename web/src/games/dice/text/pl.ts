import type { Translation } from "../../../shared/text/keys";
import { accusative } from "../../../shared/text/pl/cases";
import type { text as english } from "./en";

const ENDS_ROLLING = "{rolls, plural, =0 {} other { To kończy rzucanie.}}";

/** A joker's resource arrives as its key, not as its name. */
const MAKES =
  "{makes, select, brick {glinę} lumber {drewno} wool {wełnę} grain {zboże} ore {rudę} other {dowolny surowiec}}";

export const text = {
  "reason.roll_first": "Najpierw rzuć kośćmi.",
  "reason.choose_dice": "Rzut już za tobą. Wybierz kości do przerzucenia.",
  "reason.no_rolls_left": "W tej turze już nie rzucasz.",
  "reason.not_on_dice": "Nie masz tego na kościach.",
  "reason.no_joker": "Nie masz takiego jokera do użycia.",
  "reason.two_gold": "Potrzeba do tego dwóch sztuk złota.",
  "reason.no_open_place": "Na twoim arkuszu nie ma na to dostępnego miejsca.",
  "reason.already_built": "To już jest zbudowane.",
  "reason.no_road_there": "Nie prowadzi tam jeszcze żadna twoja droga.",
  "reason.out_of_order": "Najpierw zbuduj to, co ma niższą liczbę.",

  "dice_game.turn_of": "Tura {turn} z {turns}",
  "dice_game.sheet": "Arkusz: {name}",
  "dice_game.sheet.mine": "Twój arkusz",
  "dice_game.sheet.show":
    "Pokaż arkusz: {name}, {points, plural, one {# punkt} few {# punkty} other {# punktów}}",
  "dice_game.points": "{points, number}",
  "dice_game.total": "{points, number} pkt",
  "dice_game.track": "Tor punktów",
  "dice_game.track.box":
    "Tura {turn}: {state, select, blank {pusto} crossed {bez budowy, {points}} other {{points}}}",
  "dice_game.longest_road":
    "Najdłuższa droga: {held, select, true {tak} other {nie}}, długość {count}",
  "dice_game.largest_army":
    "Władza rycerska: {held, select, true {tak} other {nie}}, {count, plural, one {# rycerz} few {# rycerzy} other {# rycerzy}}",
  "dice_game.cost.road": "Droga",
  "dice_game.cost.settlement": "Osada",
  "dice_game.cost.city": "Miasto",
  "dice_game.cost.knight": "Rycerz",
  "dice_game.takes": "Koszt budowy ({piece}): {cost}.",
  "dice_game.a_piece": `${accusative("piece")}`,
  "dice_game.place.numbered": "{piece} {points}",
  "dice_game.place.on": "{piece} ({terrain})",
  "dice_game.place.road_to": "droga do miejsca „{place}”",
  "dice_game.place.road_towards": "droga w stronę miejsca „{place}”",
  "dice_game.place.label":
    "{state, select, lit {Zbuduj: {name}} built {{name}, zbudowano} open {{name}, można budować} other {{name}, jeszcze bez dostępu}}{marked, select, true { (szara droga)} other {}}",

  "dice_game.joker":
    "{makes, select, brick {joker gliny} lumber {joker drewna} wool {joker wełny} grain {joker zboża} ore {joker rudy} other {joker pustyni}}",
  "dice_game.joker.label":
    "{joker}, {state, select, ready {gotowy} used {zużyty} other {jeszcze niezdobyty}}",
  "dice_game.joker.use": "Użyj: {joker}",
  "dice_game.joker.why": `{state, select, used {Ten joker jest już zużyty.} ready {Żadnej kości nie da się na to zmienić.} other {Najpierw zbuduj to, co stoi nad nim. Wtedy raz zmieni jedną kość na ${MAKES}.}}`,
  "dice_game.joker.not_that": "Joker wymaga niewydanej kości, która pokazuje coś innego.",

  "dice_game.dock": "Ta tura",
  "dice_game.tray": "Kości",
  "dice_game.die": "Kość {number}: {face}{spent, select, true {, wydana} other {}}",
  "dice_game.kept": "zostaje",
  "dice_game.not_yours": "To nie twój rzut.",
  "dice_game.rolls_left":
    "{count, plural, =0 {Koniec rzutów} one {Jeszcze # rzut} few {Jeszcze # rzuty} other {Jeszcze # rzutów}}",
  "dice_game.roll": "Rzuć",
  "dice_game.reroll":
    "{count, plural, =0 {Odłożone} other {{kept, plural, =0 {Przerzuć wszystko} other {Przerzuć {count}}}}}",
  "dice_game.all_kept": "Wszystkie kości są odłożone. Buduj albo dotknij kości, aby ją zwolnić.",
  "dice_game.gold": "Wymień 2 złota",
  "dice_game.resources": "Surowiec",
  "dice_game.end": "Koniec tury",
  "dice_game.end.empty": "Koniec (−2)",
  "dice_game.end.anyway": "Tak, zakończ",
  "dice_game.end.not": "Graj dalej",

  "dice_game.ask.theirs": "{name} {rolls, plural, =0 {buduje} other {rzuca}}",
  "dice_game.ask.roll": "Twoja tura: rzuć {dice, plural, =6 {kośćmi} other {# kośćmi}}",
  "dice_game.ask.reroll":
    "{count, plural, =0 {Dotknij kości, które zostają, i przerzuć resztę} other {Odłóż kości i rzucaj dalej albo buduj: budowa kończy rzucanie}}",
  "dice_game.ask.build": "Dotknij podświetlonego miejsca, aby zbudować {pieces}",
  "dice_game.ask.change":
    "{gold, select, true {Wymień złoto{joker, select, true {, użyj jokera} other {}}} other {Użyj jokera}} albo zakończ turę",
  "dice_game.ask.done": "Z tych kości nic już nie zbudujesz",
  "dice_game.ask.gold": `Na jaki surowiec wymienić dwa złota?${ENDS_ROLLING}`,
  "dice_game.ask.joker": `Dotknij kości, którą zmienisz na ${MAKES}.${ENDS_ROLLING}`,
  "dice_game.ask.wild": `Na jaki surowiec ją zmienić?${ENDS_ROLLING}`,
  "dice_game.ask.end":
    "{count, plural, =0 {Masz jeszcze {rolls, plural, one {rzut} few {# rzuty} other {# rzutów}}} other {Możesz jeszcze zbudować {pieces}}}. Zakończyć turę?",
  "dice_game.ask.end.aids":
    "Nic nie zbudowano, a możesz jeszcze {gold, select, true {wymienić złoto{joker, select, true { lub użyć jokera} other {}}} other {użyć jokera}}. Zakończyć turę?",

  "dice_game.move.roll": "rzuć",
  "dice_game.move.end": "zakończ turę",
  "dice_game.move.reroll":
    "{count, plural, =0 {przerzuć wszystko} one {odłóż kość ({kept})} few {odłóż kości ({kept})} other {odłóż kości ({kept})}}",
  "dice_game.move.gold": `wymień dwa złota na ${accusative("good")}`,
  "dice_game.move.joker": `zmień ${accusative("was")} na ${accusative("good")} jokerem{makes, select, any { pustyni} other {}}`,
  "dice_game.move.build": "buduj – {place}",
  "dice_game.coach.mode": "Co mówi ci trener",
  "dice_game.coach.mode.hints": "Rady",
  "dice_game.coach.mode.verdicts": "Tylko oceny",
  "dice_game.coach.mode.off": "Nic",
  "dice_game.coach.hint": "Najlepiej: {move}",
  "dice_game.coach.waiting": "Tu pojawi się ocena każdego ruchu.",
  "dice_game.coach.best": "Twój ostatni ruch był bezbłędny.",
  "dice_game.coach.cost": "Ostatni ruch kosztował cię {cost, number, ::.00}. Lepiej: {best}.",
  "dice_game.coach.silent": "Trener milczy.",
  "dice_game.coach.cost.short": "Ostatni ruch\n−{cost, number, ::.00}",
  "dice_game.coach.best.short": "Ostatni ruch\nbezbłędny",
  "dice_game.coach.expected": "Oczekiwany wynik",
  "dice_game.coach.score": "{expected, number, ::.0}",
  "dice_game.coach.lost": "Stracone",
  "dice_game.coach.tally": "{lost, number, ::.00}",
  "dice_game.coach.summary":
    "{lost, plural, =0 {Każdy ruch oceniony przez trenera był bezbłędny.} other {Ruchy ocenione przez trenera obniżyły oczekiwany wynik o {lost, number, ::.00} pkt.}}",
  "dice_game.solving": "Trener analizuje grę. Możesz w tym czasie grać dalej.",
  "dice_game.solving.expert": "Ekspert analizuje grę. Robi to tylko raz.",
  "dice_game.perfect": "Bezbłędna gra daje średnio {mean, number} pkt.",

  "dice_game.event.turn_began": "Tura {turn} · {seat}",
  "dice_game.event.threw":
    "{count, plural, =0 {{seat} wyrzuca {faces}} other {Odkłada {kept}, wyrzuca {faces}}}",
  "dice_game.event.gold_traded": "{seat} wymienia {gold} na {good}",
  "dice_game.event.joker_used": "{seat} zmienia jokerem {was} na {good}",
  "dice_game.event.built": "{seat} buduje: {piece}{points, plural, =0 {} other { +#}}",
  "dice_game.event.turn_scored": "{seat} nic nie buduje{points, plural, =0 {} other {: #}}",
  "dice_game.event.award_taken": "{seat} zdobywa tytuł {award}",
  "dice_game.event.award_lost": "{seat} traci tytuł {award}",
  "dice_game.event.standstill_near":
    "Nikt nie robi postępów. Jeśli w ciągu {rounds} rund nikt nie poprawi swojego najlepszego wyniku, wygra najwyższy wynik",
  "dice_game.event.standstill":
    "Od {rounds} rund nikt nie poprawił swojego najlepszego wyniku, więc wygrywa najwyższy wynik",
  "dice_game.event.won":
    "{seat} {players, plural, =1 {kończy grę} other {wygrywa}} z wynikiem {points} pkt",

  "dice_game.help.goal.score":
    "Masz {turns} tur na zabudowanie własnej wyspy. W każdej punktuje wszystko, co w niej zbudujesz, a pusta tura kosztuje 2 punkty. Wygrywa najwyższa suma.",
  "dice_game.help.goal.race":
    "Każdy zabudowuje własną wyspę, a kto pierwszy zdobędzie {target} pkt, od razu wygrywa. Pusta tura nic nie kosztuje.",
  "dice_game.help.road": "Przedłuża twoją drogę.{sheet, select, score { 1 punkt.} other {}}",
  "dice_game.help.settlement":
    "Musi do niej prowadzić droga. {sheet, select, score {Daje tyle punktów, ile wskazuje. Buduj od najniższej.} other {1 punkt.}}",
  "dice_game.help.city":
    "Musi do niego prowadzić droga. {sheet, select, score {Daje tyle punktów, ile wskazuje. Buduj od najniższego.} other {2 punkty.}}",
  "dice_game.help.knight":
    "Nie wymaga drogi i daje jokera.{sheet, select, score { Jest wart tyle punktów, ile wskazuje. Buduj od najniższego.} other {}}",
  "dice_game.help.coach": "Trener",
  "dice_game.help.coach.text":
    "Wie, jaki średni wynik dałaby ci bezbłędna gra od tej chwili. Koszt ruchu mówi, o ile ruch obniża tę średnią, więc pech nigdy cię nie obciąża. Wybór trenera jest oznaczony na fioletowo. W trybie „Tylko oceny” trener odzywa się dopiero po twoim ruchu.",

  "dice_game.confirm": "Dotknij ponownie, aby zbudować.",
} satisfies Translation<typeof english>;
