import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.pirate-islands": "Wyspy piratów",
  "game.pirate-islands.help":
    "Uzbrój szlak statków, staw czoła flocie piratów i odbij swoją twierdzę.",
  "option.pirate-islands.knights.refused":
    "Okręty wymagają kart rycerzy, których w tym dodatku nie ma.",
  "menu.target.fortress": "{points} pkt i twoja twierdza",

  "piece.fortress": "twierdza",
  "piece.beachhead": "przyczółek",
  "piece.fleet": "flota piratów",
  "counter.warships": "Okręty",
  "counter.fortress": "Ataki do wygrania",
  "earns.line": "Przedłuża twój szlak",

  "choice.attack": "Atak",
  "attack.title": "Atak: {warships, plural, one {# okręt} few {# okręty} other {# okrętów}}",
  "attack.ways": "{ways} na 6",
  "attack.win": "{left, plural, =0 {Twierdza jest twoja} other {Wygrywasz, zostaje jeszcze #}}",
  "attack.tie": "Tracisz 1 statek",
  "attack.lose": "Tracisz 2 statki",
  "attack.hopeless": "Do wygranej trzeba co najmniej 2 okrętów. Każda karta rycerza daje jeden.",
  "attack.confirm": "Zaatakuj i zakończ turę",
  "ask.fleet.mine": "Flota odparta! Weź dowolną kartę",
  "ask.fleet.title": "Twoje okręty odparły flotę: weź dowolną kartę",
  "ask.fleet": "{names} odpiera flotę i wybiera kartę",
  "advice.attack": "Zaatakuj swoją twierdzę, co kończy turę",

  "event.ship_armed":
    "{seat} uzbraja statek i ma {warships, plural, one {# okręt} few {# okręty} other {# okrętów}}",
  "event.knights_returned": "Talia się skończyła, więc zagrani rycerze tworzą nową ({knights})",
  "event.fleet_sailed": "Flota płynie o {steps, plural, one {# pole} few {# pola} other {# pól}}",
  "event.fleet_attacked":
    "Flota o sile {strength} atakuje. {seat} ma {warships, plural, one {# okręt} few {# okręty} other {# okrętów}}{due, plural, =0 {{repelled, select, true { i ją odpiera} other {: remis}}} one { i traci kartę} few { i traci # karty: jedną i po jednej za miasto} other { i traci # kart: jedną i po jednej za miasto}}",
  "event.plundered": "{giver} oddaje flocie {cards}",
  "event.took.fleet": "{taker} bierze za odparcie floty {cards}",
  "event.fleet_left": "Padła ostatnia twierdza i flota odpływa",
  "event.fortress_attacked":
    "{seat} atakuje twierdzę: {warships, plural, one {# okręt} few {# okręty} other {# okrętów}} przeciw {fortress_die} i {sunk, plural, =0 {wygrywa{strength, plural, =0 {} other { (zostaje #)}}} one {traci statek} few {traci # statki} other {traci # statków}}",
  "event.fortress_taken": "{seat} odbija twierdzę!",
  "end.fortress": "{name} ma dość punktów i odbitą twierdzę. Same punkty nie dają wygranej.",

  "key.fortress":
    "Bez odbicia swojej twierdzy nie wygrasz. Każdy czerwony krążek to atak do wygrania.",
  "key.course": "Twój szlak statków biegnie dalej po kropkach w twoim kolorze.",
  "key.beachhead": "Twój przyczółek: jedyne miejsce za morzem, w którym możesz postawić osadę.",
  "key.warship": "Karta rycerza tworzy okręt, który walczy z flotą i z twierdzą.",
  "key.fleet": "Flota płynie po każdym rzucie i atakuje budynki tam, gdzie stanie.",
  "key.fleet_stop": "Jeśli tyle wskaże niższa kość, flota stanie tutaj i z taką siłą.",
  "key.truce": "Przy białej fladze flota nikogo nie atakuje.",
  "explain.fortress": "Twierdza.",
  "fortress.state":
    "Ataki do wygrania: {strength}. Brakujące statki: {missing}. Okręty: {warships}, więc szansa ataku to {ways} na 6.",
  "explain.beachhead": "Przyczółek. Gdy dotrze tu szlak tego koloru, można tu postawić osadę.",
  "explain.fleet":
    "Flota piratów. Płynie o tyle pól, ile wskazuje niższa kość, i z taką siłą atakuje. Obok niej nie wolno stawiać ani przestawiać statków.",

  "card.knight.text.fortresses": "Zamień pierwszy zwykły statek swojego szlaku w okręt.",
  "rules.goal.fortresses":
    "Wygrywasz, jeśli odbijesz swoją twierdzę i w swojej turze masz {target} pkt.",
  "rules.fortress": "Twoja twierdza",
  "rules.fortress.attack":
    "Gdy szlak jest cały, możesz zakończyć turę atakiem. Rzuć kością: mając więcej okrętów niż oczek, wygrywasz, przy remisie tracisz ostatni statek, a mając mniej, dwa ostatnie. Po {strength, plural, one {# wygranej} few {# wygranych} many {# wygranych} other {# wygranych}} twierdza staje się twoją osadą.",
  "rules.fleet": "Flota piratów",

  "reason.on_a_course": "Ta ścieżka jest zastrzeżona dla szlaku statków do twierdzy.",
  "reason.not_next": "Twój szlak biegnie dalej tylko od końca i nigdy się nie rozgałęzia.",
  "reason.off_course":
    "Statek przedłuża twój szlak po jego kursie albo stoi przy brzegu wyspy startowej.",
  "reason.kept_for_line": "Twój szlak potrzebuje wszystkich statków, które ci zostały.",
  "reason.warship_stays": "Okręt pozostaje w twoim szlaku.",
  "reason.holds_line": "Przestawić można tylko ostatni statek szlaku, a pierwszego nigdy.",
  "reason.roads_at_home": "Drogi buduje się tylko na wyspie startowej.",
  "reason.not_beachhead": "Za morzem możesz postawić osadę tylko na swoim przyczółku.",
  "reason.all_armed": "Każdy statek twojego szlaku jest już okrętem. Najpierw zbuduj następny.",
  "reason.line_short": "Zaatakować możesz dopiero wtedy, gdy twój szlak dotrze do twierdzy.",
  "reason.already_taken": "Twoja twierdza jest już odbita.",
  "reason.fleet_near": "Obok floty piratów nie wolno stawiać ani przestawiać statków.",
  "fault.not_fortress":
    "Każda pozycja w fortresses to tabela z adresami settlement, ship, beachhead i fortress, a nie {given}.",
  "fault.few_fortresses": "Za mało twierdz dla tylu graczy: {players}.",
  "fault.fortresses_starts": "Mapa z twierdzami nie ma klucza starts.",
  "fault.fortresses_home": "Twierdze wymagają klucza home i lądu poza wyspą startową.",
  "fault.fortresses_robber": "Mapa z twierdzami nie ma złodzieja.",
  "fault.fortresses_coast":
    "Twierdze wymagają stałych wybrzeży, a pole {at} jest zakryte lub może być morzem.",
  "fault.outpost_crowded": "{at} leży na innej osadzie, przyczółku lub twierdzy albo tuż obok.",
  "fault.line_start": "Osada na {at} musi leżeć na wyspie startowej i mieć obok swój statek.",
  "fault.outpost_ashore":
    "{at} musi leżeć na lądzie, ale nie na wyspie startowej ani tuż obok niej.",
  "fault.no_course": "Żadna droga wodna nie prowadzi od statku przez przyczółek do {at}.",
  "fault.long_course":
    "Szlak do {at} wymaga statków: {count}, a na osobę przypada ich tylko {most}.",
  "fault.courses_meet": "Najkrótsze kursy dwóch kolorów mają wspólny bok {at}.",
  "fault.fleet_ring": "Flota pływa po pierścieniu sąsiadujących pól morza. Pole {at} go przerywa.",
  "fault.truce_astray": "Pole {at} nie leży na kursie floty.",

  "why.fortress": "Zbliżasz się do zdobycia swojej twierdzy.",
} satisfies Translation<typeof english>;
