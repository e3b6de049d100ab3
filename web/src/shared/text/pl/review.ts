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

  "review.title": "Analiza",
  "review.chances": "Szansa na wygraną",
  "review.chances.help":
    "Według tur, przy odkrytych kartach wszystkich. Czerwona kropka to błąd. Dotknij wykresu, aby tam przejść.",
  "review.working": "Ocenianie decyzji… {progress, number, ::percent}",
  "review.accuracy": "Dokładność i czyją grę pokazać",
  "review.accuracy.title": "Dokładność",
  "review.percent": "{share, number, ::percent}",
  "review.change": "{share, number, ::percent sign-except-zero}",
  "review.changes": "Szczęście i gra",
  "review.changes.help":
    "Co zmieniło szansę z {first, number, ::percent} na {last, number, ::percent}.",
  "review.cause.dice": "Kości",
  "review.cause.sevens": "Siódemki",
  "review.cause.robber": "Złodziej",
  "review.cause.draws": "Dobrane karty",
  "review.cause.trades": "Handel",
  "review.cause.decisions": "Własne błędy",
  "review.cause.rest": "Gra innych i reszta",
  "review.costliest": "Najkosztowniejsze decyzje",
  "review.costliest.help":
    "Każda jest oceniana według tego, co było wtedy widać, a nie według późniejszych rzutów.",
  "review.flawless": "Ekspert nie znalazł wyraźnego błędu.",
  "review.turn": "Tura {turn}",
  "review.founding": "Zakładanie osad",
  "review.cost": "szansa {share, number, ::percent sign-except-zero}",
  "review.cost.solo": "wynik {share, number, ::percent sign-except-zero}",
  "review.played": "Zagrano",
  "review.better": "Lepiej",
  "review.show": "Pokaż na stole",
  "review.retry": "Spróbuj stąd jeszcze raz",
  "replay.turn.back": "Poprzednia tura",
  "replay.turn.next": "Następna tura",
  "replay.mistake.back": "Poprzedni błąd",
  "replay.mistake.next": "Następny błąd",
  "replay.mistake.none": "W tę stronę nie ma już oznaczonych błędów.",
} satisfies Translation<typeof english>;
