import { accusative } from "./cases";

/** Treasures, moving number tokens, and dragons. */
export const adventures = {
  "game.treasure-islands": "Wyspy skarbów",
  "game.treasure-islands.help": "Płyń ku pięciu wyspom we mgle i otwieraj znalezione skrzynie.",
  "game.into-the-unknown": "Wyprawa w nieznane",
  "game.into-the-unknown.help":
    "Zbadaj nieznane morze. Każdy skarb wykorzystaj od razu albo zachowaj na zawsze.",
  "game.greater-catan": "Wielki Catan",
  "game.greater-catan.help":
    "Długa gra z ośmioma miastami, w której nowe ziemie zabierają liczby z wyspy początkowej.",
  "game.desert-dragons": "Pustynne smoki",
  "game.desert-dragons.help":
    "Każdy budynek budzi kolejne smoki. Przepraw się przez morze, zanim zaatakują.",

  "source.treasures": "Skarby",
  "counter.treasures": "Zachowane skarby",
  "counter.unplaced_harbours": "Port do umieszczenia",
  "counter.dragons_slain": "Pokonane smoki",
  "pile.harbours": "Porty w puli",
  "earns.treasure": "Daje skarb",
  "earns.number": "Nadaje liczbę nowej ziemi",

  "treasure.found": "Znajdujesz skarb",
  "treasure.resource": "Dowolny surowiec",
  "treasure.two_resources": "Dwa dowolne surowce",
  "treasure.supplies": "Zboże, wełna i glina",
  "treasure.two_pieces": "Dwie darmowe drogi lub statki",
  "treasure.card": "Karta rozwoju",
  "hoard.kept": "Zachowane: {count}",
  "hoard.1": "Limit kart przy siódemce wyższy o 2",
  "hoard.2": "Wybrany port 2:1",
  "hoard.3": "1 punkt",
  "hoard.4": "Drugi punkt",
  "hoard.full": "Można zachować najwyżej 4",
  "hoard.final": "Zachowane skarby: {count} z 4. Zachowanego skarbu nie da się już użyć.",
  "ask.use_or_keep.mine": "Użyj skarbu albo go zachowaj",
  "ask.use_or_keep": "{names} ogląda skarb",
  "ask.take_harbour.mine": "Wybierz swój port 2:1",
  "ask.take_harbour": "{names} wybiera port",
  "ask.place_harbour.mine": `Umieść swój port na ${accusative("good")}`,
  "ask.place_harbour": "{names} umieszcza port",
  "choice.use_treasure": "Użyj teraz",
  "choice.keep_treasure": "Zachowaj",
  "choice.place_harbour": "Port",

  "ask.move_number.mine": "Zabierz liczbę z wyspy początkowej",
  "ask.move_number": "{names} przenosi liczbę na nową ziemię",
  "choice.move_number": "Liczba",
  "number.title": "Zaznaczone pole potrzebuje liczby",
  "number.red": "6 ani 8 nie może trafić obok 6 lub 8.",
  "number.own": "Liczba musi pochodzić z pola, przy którym masz budynek.",
  "number.last": "Każdemu budynkowi przy tym polu musi zostać inna liczba.",
  "number.waived":
    "Żadna liczba nie spełnia wszystkich warunków, więc pomijamy {count, plural, one {jeden} few {#} other {#}} z nich.",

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

  "event.treasure_found": "{seat} znajduje skarb",
  "event.treasure_found.treasure": "{seat} znajduje skarb: {treasure}",
  "event.treasure_used": "{seat} otwiera skarb: {treasure}",
  "event.treasure_kept":
    "{seat} zachowuje {count, selectordinal, =1 {pierwszy} =2 {drugi} =3 {trzeci} other {czwarty}} skarb",
  "event.harbour_taken": "{seat} bierze port 2:1 ({good})",
  "event.harbour_placed": "{seat} umieszcza port ({good})",
  "event.number_moved":
    "{seat} przenosi liczbę {number} z wyspy początkowej ({source}) na nową ziemię ({ground})",
  "event.dragons_gathered":
    "{left, plural, =0 {Zleciały się ostatnie smoki. Zaczyna się atak!} other {Na pustynie {count, plural, one {przylatuje smok} few {przylatują # smoki} other {przylatuje # smoków}}, brakuje jeszcze {left}}}",
  "event.dragon_landed": "Ląduje smok: {at}",
  "event.dragon_slain": "{seat} pokonuje smoka: {at}",
  "event.blocked.dragon": "Smok blokuje: {at}",
  "event.overrun": "Smoki pozbawiły wszystkich przychodów, więc wygrywa najwyższy wynik",

  "card.knight.text.dragons":
    "Pokonaj dowolnego smoka, o ile atak już trwa. Niczego nie kradniesz.",
  "rules.seven.text.dragons":
    "Pola nic nie dają, a każdy, kto ma więcej kart niż {limit}, odrzuca połowę. Nie ma złodzieja: rzucający może ukraść kartę dowolnemu graczowi.",
  "rules.awards.text.dragons":
    "Najdłuższa linia z co najmniej 5 dróg i statków daje 2 punkty, dopóki ktoś nie zbuduje dłuższej. Nie ma Władzy rycerskiej.",
  "rules.treasures": "Skarby",
  "rules.treasures.find":
    "Skrzynię zdobywasz, docierając do niej drogą lub statkiem. W środku są surowce, dwie darmowe drogi lub statki albo karta rozwoju.",
  "rules.treasures.use": "Skarb od razu otwierasz i wykorzystujesz.",
  "rules.treasures.keep":
    "Użyj skarbu od razu albo zachowaj go zakrytego na zawsze. Zachowane skarby dają:",
  "rules.new_land": "Nowe ziemie",
  "rules.new_land.reach":
    "Pole z pustym kręgiem nic nie daje, dopóki do jednego z jego rogów nie dotrze droga lub statek. Wtedy dostaje liczbę ze stosu.",
  "rules.new_land.move":
    "Gdy stos się wyczerpie, musisz przenieść liczbę z wyspy początkowej, a jej pole zostaje puste. 6 ani 8 nie może trafić obok 6 lub 8, przy opróżnianym polu musisz mieć budynek, a każdemu budynkowi przy nim musi zostać jakaś liczba. Jeśli żaden żeton się nie nadaje, warunki te pomija się w podanej kolejności.",
  "rules.dragons": "Smoki",
  "rules.dragons.gather":
    "Każda osada i każde miasto zbudowane po fazie początkowej ściągają na pustynie kolejne smoki ({per_building} na budynek). Gdy będzie ich {total}, ruszą do ataku.",
  "rules.dragons.spread":
    "Od tej chwili pola sąsiadujące ze smokiem noszą ostrzeżenie. Gdy wypadnie liczba takiego pola, daje ono surowce po raz ostatni i zajmuje je smok z pustyni. Smoki nie przelatują przez morze.",
  "rules.dragons.block":
    "Droga między dwoma smokami się nie liczy, a budynek otoczony smokami ze wszystkich stron nie daje punktów. Na wybrzeżu nie grozi ani jedno, ani drugie.",
  "rules.dragons.slay":
    "Karta rycerza pokonuje jednego smoka i uwalnia jego pole, dopóki nie nadleci następny.",
};
