import type { text as english } from "../en/review";
import type { Translation } from "../keys";

export const text = {
  "charts.open": "Wykresy",
  "charts.title": "Przebieg gry",
  "charts.points": "Punkty tura po turze",
  "charts.rolls": "Rzuty",
  "charts.rolls.help":
    "Słupki pokazują, ile razy wypadł każdy wynik. Linie to średnia dla uczciwych kości.",
  "charts.income": "Karty z rzutów",
  "charts.income.help":
    "Linia to średnia dla tych samych budynków i tych samych pozycji złodzieja. Słupek, który ją przekracza, oznacza szczęście.",
  "charts.against": "{count}, oczekiwane {expected, number, ::.0}",
  "rolls.title": "Dotychczasowe rzuty",
  "rolls.none": "Nie było jeszcze żadnego rzutu.",
  "rolls.recent": "Ostatnie rzuty, najnowszy po prawej",
  "rolls.set.help": "Nie liczymy wyników ustawionych kartą (*): {count}.",

  "replay.title": "Powtórka",
  "replay.where": "Tura {turn} · ruch {step} z {last}",
  "replay.unfinished": "Tura {turn} · tu zapis się urywa",
  "replay.back": "Poprzedni ruch",
  "replay.next": "Następny ruch",
  "replay.run": "Odtwórz ruchy",
  "replay.stop": "Zatrzymaj",
  "replay.hands": "Odkryte karty",
  "replay.more": "Karty, wykresy i więcej",
  "replay.share": "Udostępnij",
  "replay.link": "Ten link otwiera powtórkę na tym ruchu",
  "replay.play_on": "Graj od tego ruchu",
  "replay.play_on.help":
    "Nowy stół zacznie od tej pozycji, z tymi samymi kartami i nowymi rzutami.",
  "reason.no_such_step": "Od tego miejsca nie da się grać dalej.",
  "replay.my_seat": "Czyje miejsce zajmiesz",

  "record.open": "Otwórz zapis gry",
  "record.download": "Pobierz zapis gry",
  "record.too_large": "Zapis gry może mieć najwyżej {most} MB.",

  "proof.title": "Czy kości były uczciwe?",
  "proof.proven":
    "Przed grą serwer ustalił sekret, a przeglądarki graczy dodały własne dane losowe. Z tych dwóch rzeczy wynika plansza oraz każdy rzut i każda dobrana karta.",
  "proof.resumed":
    "Odkąd tę grę podjęto z wcześniejszej, każdy rzut i każda dobrana karta wynikają z sekretu ustalonego przez serwer i z danych losowych dodanych przez przeglądarki graczy.",
  "proof.partly_salted":
    "Uczciwość kości jest dowiedziona tylko dla części graczy: brakuje danych losowych co najmniej jednej osoby.",
  "proof.bots_unknown":
    "Rzuty wynikają z sekretu serwera i z danych losowych graczy. Jest to dowód tylko wtedy, gdy żadne z nich nie pochodzą z miejsca bota, a tego ten zapis nie podaje.",
  "proof.forged": "Dowód uczciwości tych kości jest fałszywy. Powód poda „landnam verify”.",
  "proof.no_receipt":
    "Ta przeglądarka nie dodała do tych kości danych losowych, więc nie ma czego sprawdzić. Resztę sprawdzi „landnam verify” na pobranym zapisie.",
  "proof.receipt": "Sprawdź kości samodzielnie",
  "proof.receipt.help":
    "Zachowaj to polecenie i po grze uruchom je na pobranym zapisie. Potwierdzi, że użyto twoich danych losowych i że żaden bot nie dodał własnych.",
  "proof.unsalted": "Brak dowodu uczciwości kości: żaden gracz nie dodał danych losowych.",
  "proof.unpledged": "Brak dowodu uczciwości kości: to gra symulowana lub zaimportowana.",
  "proof.seen":
    "Ta przeglądarka to sprawdziła: sekret pasuje do odcisku, który widziała przed grą, a jej dane losowe zostały użyte.",
  "proof.broken":
    "Uwaga: sekret lub dane losowe różnią się od tego, co ta przeglądarka widziała przed grą.",
  "proof.pledged": "Cyfrowy odcisk kości:",
  "proof.secret": "Sekret:",
  "proof.limits":
    "Sam serwer nie mógł wybrać wyników. Osoba, która go prowadzi, mogła je podejrzeć, a mając własne miejsce przy stole, także je wybrać.",
} satisfies Translation<typeof english>;
