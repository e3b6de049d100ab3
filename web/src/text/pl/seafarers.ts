/** Ships, the pirate, gold, fog and islands. */
export const seafarers = {
  "game.new-shores": "Nowe wybrzeża",
  "game.new-shores.help": "Buduj statki i zasiedlaj małe wyspy. W sam raz na pierwszy rejs.",
  "option.new-shores.board.beginner": "Jak w instrukcji",
  "option.new-shores.board.beginner.help": "Plansza pokazana w instrukcji.",
  "option.new-shores.board.spiral": "Losowa",
  "option.new-shores.board.spiral.help": "Główna wyspa i małe wyspy są układane od nowa.",

  "terrain.sea": "morze",
  "terrain.gold": "złotonośna rzeka",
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
  "ask.gold.mine":
    "Złoto! Weź {left, plural, one {dowolną kartę} few {# dowolne karty} other {# dowolnych kart}}",
  "ask.gold.title":
    "Złoto daje ci {count, plural, one {dowolną kartę} few {# dowolne karty} other {# dowolnych kart}}",
  "ask.gold": "{names} wybiera karty za złoto",
  "choice.ship": "Statek",
  "choice.place_ship": "Statek",
  "choice.move_ship": "Przepłyń",
  "choice.pirate": "Pirat",
  "reason.no_loose_ship":
    "Nie możesz przestawić żadnego statku. Musi on stać na wolnym końcu szlaku, z dala od pirata, i nie może pochodzić z tej tury.",

  "key.title": "Na planszy",
  "key.ships": "Statki to drogi na morzu. Raz na turę możesz przestawić jeden z końca szlaku.",
  "key.fog": "Dotrzyj do mgły statkiem lub drogą, aby zobaczyć, co skrywa.",
  "key.treasure": "Skrzynię zdobywa pierwszy statek lub droga, które do niej dotrą.",
  "key.number": "Pusty krąg dostaje liczbę, gdy ktoś do niego dotrze.",
  "key.island": "Zasiedlenie nowej wyspy daje dodatkowe punkty.",
  "key.pirate": "Pirat okrada i zatrzymuje sąsiednie statki.",
  "key.dragon": "Pole ze smokiem nic nie daje. Rycerz pokonuje jednego smoka.",
  "key.threat": "Gdy wypadnie ta liczba, wyląduje tu smok.",
  "key.blocked": "Otoczony przez smoki: ten pionek się nie liczy.",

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
  "rules.awards.text.ships":
    "Najdłuższa droga handlowa (co najmniej 5 dróg i statków w linii) i Najwyższa władza rycerska (co najmniej 3 rycerzy) dają po 2 punkty, dopóki ktoś cię nie wyprzedzi.",
  "rules.ships": "Statki",
  "rules.ships.build":
    "Statek stawiasz na wybrzeżu lub na morzu, obok własnego statku albo budynku. Drogi łączą się ze statkami tylko przez twój budynek. Tam, gdzie statek dotyka lądu, możesz postawić osadę.",
  "rules.ships.move":
    "Raz na turę, po rzucie, możesz przestawić statek z wolnego końca szlaku w dowolne miejsce, w którym wolno ci zbudować nowy. Nie może to być statek z tej tury. Szlaku, który łączy dwa twoje budynki, nie wolno ruszać.",
  "rules.ships.pirate":
    "Po siódemce lub zagraniu rycerza możesz przestawić pirata zamiast złodzieja. Okradasz kogoś, kto ma przy nim statek, a dopóki pirat tam stoi, żaden statek nie przypływa ani nie odpływa.",
  "rules.gold": "Złoto",
  "rules.gold.pays":
    "Złotonośna rzeka daje wybrane przez ciebie surowce: osadzie jeden, a miastu dwa.",
  "rules.fog": "Mgła",
  "rules.fog.reach":
    "Droga lub statek, które dotrą do rogu pola we mgle, odkrywają je. Ląd dostaje liczbę i daje ci jedną kartę swojego surowca.",
  "rules.fog.barren": "Za morze lub pustynię dostajesz skarb.",
  "rules.islands": "Nowe wyspy",
  "rules.islands.bonus":
    "Twoja pierwsza osada na każdej wyspie, na której nie zaczynasz gry, daje {steps, plural, =1 {{first, plural, one {# dodatkowy punkt} few {# dodatkowe punkty} other {# dodatkowych punktów}}} other {dodatkowe punkty (kolejno {bonus})}}, nawet jeśli ktoś był tam przed tobą.",
};
