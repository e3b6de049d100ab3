import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "group.seafarers": "Żeglarze",
  "game.new-shores": "Nowe wybrzeża",
  "game.new-shores.help": "Buduj statki i zasiedlaj małe wyspy. W sam raz na pierwszy rejs.",
  "option.seafarers.board.beginner": "Jak w instrukcji",
  "option.seafarers.board.beginner.help": "Plansza pokazana w instrukcji.",
  "option.new-shores.board.spiral": "Losowa",
  "option.new-shores.board.spiral.help": "Główna wyspa i małe wyspy są układane od nowa.",

  "terrain.fog": "mgła",
  "piece.ship": "statek",
  "piece.pirate": "pirat",
  "source.longest_trade_route": "Najdłuższa droga handlowa",
  "source.islands": "Wyspy",
  "counter.route.ships": "Długość drogi handlowej",
  "pile.hexes": "Pola we mgle",
  "pile.numbers": "Żetony liczbowe w puli",
  "earns.discovery": "Rozwiewa mgłę",
  "earns.island": "Daje punkty za wyspę",

  "ask.found_road_or_ship.mine": "Połóż obok drogę lub statek",
  "ask.found_road_or_ship": "{names} kładzie drogę lub statek",
  "ask.coast.soon":
    "Postaw {piece, select, city {miasto} other {osadę}} ({round} z {rounds}). Jeden z budynków musi stać na wybrzeżu",
  "ask.coast.now":
    "Postaw {piece, select, city {miasto} other {osadę}} na wybrzeżu: jeden z budynków musi tam stać",
  "ask.found.road": "Połóż obok drogę",
  "ask.found.ship": "Postaw obok statek",
  "ask.found.ship.coast": "Postaw statek: budynek na wybrzeżu zaczyna ze statkiem",
  "ask.free.road": "Połóż darmową drogę (zostało: {left})",
  "ask.free.ship": "Postaw darmowy statek (zostało: {left})",
  "ask.free_road_or_ship.mine":
    "Połóż za darmo {left, plural, one {drogę lub statek} few {# drogi lub statki} other {# dróg lub statków}}",
  "ask.free_road_or_ship": "{names} kładzie darmowe drogi lub statki",
  "ask.place.move_ship": "Wybierz statek do przestawienia",
  "ask.move_ship.mine": "Wybierz, dokąd płynie statek",
  "ask.move_ship": "{names} przestawia statek",
  "ask.move_pirate.mine": "Przestaw pirata",
  "ask.move_pirate": "{names} przestawia pirata",
  "ask.move_robber_or_pirate.mine": "Przestaw złodzieja (ląd) lub pirata (morze)",
  "ask.move_robber_or_pirate": "{names} przestawia złodzieja lub pirata",
  "choice.ship": "Statek",
  "choice.place_ship": "Statek",
  "choice.move_ship": "Przepłyń",
  "choice.pirate": "Pirat",
  "reason.no_loose_ship":
    "Nie możesz przestawić żadnego statku. Musi on stać na wolnym końcu szlaku, z dala od pirata, i nie może pochodzić z tej tury.",

  "key.ships": "Statki to drogi na morzu. Raz na turę możesz przestawić jeden z końca szlaku.",
  "key.fog": "Dotrzyj do mgły statkiem lub drogą, aby zobaczyć, co skrywa.",
  "key.island": "Zasiedlenie nowej wyspy daje dodatkowe punkty.",
  "key.pirate": "Pirat okrada i zatrzymuje sąsiednie statki.",

  "event.pirate_moved": "{seat} przestawia pirata",
  "event.discovered": "{seat} odkrywa: {terrain}",
  "event.discovered.number": "{seat} odkrywa: {terrain} {number}",
  "event.numbered": "{seat} losuje liczbę {number} dla nowego terenu ({ground})",
  "event.island_settled":
    "{seat} zasiedla nową wyspę i zdobywa {points, plural, one {# dodatkowy punkt} few {# dodatkowe punkty} other {# dodatkowych punktów}}",

  "card.knight.text.pirate":
    "Przestaw złodzieja lub pirata i ukradnij kartę. Liczy się do Władzy rycerskiej.",
  "card.road_building.text.ships": "Połóż za darmo dwie drogi, dwa statki albo drogę i statek.",
  "rules.cost.ship": "Przedłuża twoją sieć przez wodę",
  "rules.cost.settlement.ships":
    "1 punkt. Przy twojej drodze lub statku, nigdy tuż obok innego budynku",
  "rules.ships": "Statki",
  "rules.ships.coast": "Co najmniej jeden z twoich budynków początkowych musi stać na wybrzeżu.",
  "rules.ships.with_ship": "Budynek początkowy na wybrzeżu dostaje statek, a nie drogę.",
  "rules.fog": "Mgła",
  "rules.islands": "Nowe wyspy",
  "rules.islands.bonus":
    "Twoja pierwsza osada na każdej wyspie, na której nie zaczynasz gry, daje {steps, plural, =1 {{first, plural, one {# dodatkowy punkt} few {# dodatkowe punkty} other {# dodatkowych punktów}}} other {dodatkowe punkty (kolejno {bonus})}}, nawet jeśli ktoś był tam przed tobą.",
  "key.regions": "Pierwsza osada wewnątrz każdej przerywanej granicy daje dodatkowe punkty.",
  "rules.islands.bonus.regions":
    "Każdy region otacza przerywana granica. Twoja pierwsza osada w każdym regionie, w którym nie zaczynasz gry, daje {steps, plural, =1 {{first, plural, one {# dodatkowy punkt} few {# dodatkowe punkty} other {# dodatkowych punktów}}} other {dodatkowe punkty (kolejno {bonus})}}, nawet jeśli ktoś był tam przed tobą. Cały ląd regionu liczy się jako jedna wyspa.",
  "event.island_settled.regions":
    "{seat} zasiedla nowy region i zdobywa {points, plural, one {# dodatkowy punkt} few {# dodatkowe punkty} other {# dodatkowych punktów}}",
  "fault.not_regions": "{name} to lista regionów, z których każdy jest listą pól, a nie {given}.",
  "fault.two_regions": "{at} należy do dwóch regionów.",

  "explain.fog": "Mgła. Dotrzyj do niej statkiem lub drogą, aby zobaczyć, co skrywa.",
  "explain.ship":
    "Statek, czyli droga na morzu. Ten z wolnego końca szlaku można raz na turę przestawić.",
  "explain.pirate":
    "Pirat. Żaden statek tu nie przypłynie ani stąd nie odpłynie, dopóki nie przegoni go siódemka lub rycerz.",

  "reason.needs_coast": "Jeden z twoich początkowych budynków musi stać na wybrzeżu.",
  "reason.needs_ship": "Przy początkowym budynku na wybrzeżu stawia się statek.",
  "reason.not_sea": "Pirat porusza się tylko po odkrytym morzu.",
  "reason.pirate_near": "Przy piracie żaden statek nie przypływa ani nie odpływa.",
  "reason.one_ship_move": "W turze można przestawić tylko jeden statek.",
  "reason.not_your_ship": "Nie masz tam statku.",
  "reason.just_built": "Statku nie można przestawić w turze jego budowy.",
  "reason.not_open": "Przestawić można tylko statek z wolnego końca otwartego szlaku.",
  "reason.no_berth": "Ten statek nie ma dokąd popłynąć.",
  "reason.no_waterway": "Nie ma wolnego miejsca na statek.",
  "reason.ship_unconnected": "Statek musi łączyć się z twoim statkiem lub budynkiem.",
  "reason.ship_cut_off": "Szlaku nie można poprowadzić za pionek innego gracza.",
  "advice.ship": "Zbuduj statek: {place}",
  "advice.pirate": "Przestaw pirata na zaznaczone pole morza",
  "advice.move.ship":
    "Podnieś swój statek ({place}). Następna podpowiedź wskaże, dokąd go przestawić",
  "advice.move.move_ship": "Postaw statek: {place}",
  "fault.pirate_off": "Pole startowe pirata wymaga pirate = true w sekcji [rules].",

  "why.pirate": "Pirat zostaje z dala od twoich statków.",

  "why.new_island": "Zdobywasz premię za nowy ląd.",

  "why.longest_trade_route": "To bardziej pomaga w walce o Najdłuższą drogę handlową.",
} satisfies Translation<typeof english>;
