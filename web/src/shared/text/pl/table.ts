import type { text as english } from "../en/table";
import type { Translation } from "../keys";
import { accusative } from "./cases";

export const text = {
  "ui.close": "Zamknij",
  "ui.cancel": "Anuluj",
  "ui.labelled": "{label}: {value}",

  "title.my_move": "Twój ruch · Landnam",
  "line.connecting": "Łączenie…",
  "line.lost": "Zerwane połączenie. Łączymy ponownie…",
  "line.reload": "Nie udało się wczytać części strony. Odśwież ją.",
  "reason.unreachable": "Brak połączenia z serwerem.",
  "reason.no_table": "Pod tym adresem nie ma stołu. Być może gospodarz go usunął.",
  "reason.bad_token":
    "To urządzenie nie ma już tego miejsca. Zostało ono przeniesione albo zwolnione.",
  "table.go_on": "Kontynuuj bez niego",
  "table.stopped": "Błąd zatrzymał grę przy tym stole. Wszystkie dotychczasowe ruchy są zapisane.",
  "table.lobby": "Wróć na stronę główną",
  "table.watching": "Oglądasz tę grę.",

  "menu.label": "Stół",
  "menu.title": "Ustawienia stołu",
  "menu.pace": "Tempo botów",
  "menu.auto_answer": "Odpowiadaj za mnie, gdy mnie nie stać",
  "menu.auto_answer.help": "Odrzuca oferty botów i pasuje w fazie budowy poza kolejnością.",
  "menu.target": "Gra do {points} punktów",
  "pace.slow": "Wolne",
  "pace.normal": "Zwykłe",
  "pace.fast": "Szybkie",

  "board.label": "Wyspa",
  "board.zoom_in": "Przybliż",
  "board.zoom_out": "Oddal",
  "board.fit": "Pokaż całą wyspę",
  "board.target": "{choice}, miejsce {place}: {lands}",
  "board.target.earns": "{target}. {earns}",
  "board.build": `Zbuduj ${accusative("piece")}`,

  "players.label": "Gracze",
  "players.you": "ty",
  "players.away": "brak",
  "players.points": "Punkty",
  "players.hidden_points": "Karty zwycięstwa (widzisz je tylko ty)",
  "players.of_target": "{points} z {target} punktów",
  "players.holdings": "Karty i rywalizacja",
  "players.stock": "Pionki w zapasie",
  "bank.label": "Bank",

  "end.won": "{count, plural, one {Wygrywa} few {Wygrywają} other {Wygrywają}} {names}!",
  "end.i_won": "Wygrywasz!",
  "end.solo": "Wynik końcowy: {points}",
  "end.shared": "Wspólne zwycięstwo: ty oraz {names}!",
  "end.standstill":
    "Od {rounds} rund nikt nie poprawił swojego najlepszego wyniku, więc wygrywa najwyższy wynik.",
  "end.standstill.outscored":
    "Pierwszeństwo mają jednak osoby, którym do zwycięstwa brakowało tylko punktów.",
  "end.exhausted": "Nikt nie mógł już zdobyć {target} punktów, więc wygrywa najwyższy wynik.",
  "end.turns": "Punkty po {turns, plural, one {# turze} few {# turach} other {# turach}}",
  "end.player": "Gracz",
  "end.rematch": "Rewanż",
  "end.join_rematch": "Przejdź do rewanżu",
  "end.board": "Obejrzyj planszę",
  "end.results": "Pokaż wyniki",

  "log.title": "Dziennik i czat",
  "log.earlier": "Pokaż starsze",
  "log.unread":
    "{count, plural, one {# nowa wiadomość} few {# nowe wiadomości} other {# nowych wiadomości}}",
  "chat.label": "Wiadomość",
  "chat.placeholder": "Napisz coś…",
  "chat.send": "Wyślij",

  "hint.title": "Podpowiedź",
  "hint.thinking": "Ekspert myśli…",
  "hint.heading": "Ruch Eksperta",
  "hint.follow": "Wykonaj",

  "hint.then": "{first}. Potem: {second}",
  "hint.other": "Pokaż następną propozycję Eksperta",
  "hint.as_good": "Mniej więcej równie dobrze.",
  "hint.worse.solo": "Oczekiwany wynik jest niższy o {share, number, ::percent}.",
  "hint.worse": "Szansa na wygraną jest niższa o {share, number, ::percent}.",
} satisfies Translation<typeof english>;
