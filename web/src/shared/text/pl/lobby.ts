import type { text as english } from "../en/lobby";
import type { Translation } from "../keys";

export const text = {
  "app.name": "Landnam",
  "lobby.tagline": "Zasiedl wyspę, handluj z rywalami i zostaw ich w tyle.",
  "lobby.footer":
    "Wolne oprogramowanie, bez zakładania kont. Gra nieoficjalna: CATAN GmbH jej nie tworzy ani nie firmuje.",
  "lobby.new_table": "Nowy stół",
  "lobby.name": "Twoje imię",
  "lobby.default_name": "Osadnik",
  "lobby.guest_name": "Osadnik {number}",
  "lobby.game": "Gra",
  "lobby.reconstructed":
    "{family, select, dice {Ten arkusz jest częściowo naszą rekonstrukcją} cards {Część tych kart jest naszą rekonstrukcją} other {Ta plansza jest naszą rekonstrukcją}}: nie mieliśmy dostępu do oryginału, a naszą wersję testowały tylko boty.",
  "lobby.unprinted":
    "{names}{game, select, base {} other { w grze „{game}”}}: instrukcje nie przewidują takiego połączenia, ale tutaj ono działa.",
  "lobby.needs_players": "Wymaga co najmniej {count} graczy.",
  "lobby.refused": "Nie w tej grze",
  "lobby.clash":
    "Brak zasad dla takiego połączenia, więc ten wybór wyłączy {count, plural, one {opcję} few {opcje} other {opcje}}: {names}.",
  "lobby.players": "Gracze",
  "lobby.house_rule_players": "Gra {count}-osobowa to zasada domowa.",
  "lobby.seat": "Miejsce {number}",
  "lobby.friend": "Znajomy",
  "lobby.options": "Plansza i zasady",
  "lobby.changed": "{count, plural, =0 {Standard} one {# zmiana} few {# zmiany} other {# zmian}}",
  "lobby.house_rules": "Zasady domowe",
  "lobby.start":
    "{friends, plural, =0 {Graj z botami} one {Zaproś znajomego} few {Zaproś # znajomych} other {Zaproś # znajomych}}",
  "lobby.start_solo": "Graj solo",
  "lobby.coach": "Trener",
  "lobby.coach.help":
    "Zna najlepszy ruch i wie, ile kosztuje każdy z twoich. Każdy gracz może go wyłączyć albo zostawić same oceny.",
  "lobby.retry": "Spróbuj ponownie",

  "game.map": "Własna mapa",
  "game.map.help": "Zagraj na planszy z pliku mapy, z dowolnymi z tych zasad.",
  "map.choose": "Wybierz plik mapy",
  "map.choose_again": "Wybierz inny plik",
  "map.example": "Pobierz przykład",
  "map.needed": "Najpierw wybierz mapę",
  "map.unnamed": "Mapa bez nazwy",
  "map.players": "dla {counts} graczy",
  "map.faulty": "Plik {file} nie nadaje się do gry:",
  "map.too_large": "Plik mapy może mieć najwyżej {most} kB.",
  "map.picture": "To jest obraz. Mapa to plik tekstowy, taki jak przykład.",
  "map.fixes": "{value}: decyduje o tym mapa.",
  "option.map.board.spiral": "Według pliku",
  "option.map.board.spiral.help": "Każda pula jest rozkładana tak, jak wskazuje mapa.",
  "option.map.board.beginner": "Jak na rysunku",
  "option.map.board.beginner.help":
    "Wszystko leży tam, gdzie na mapie, łącznie z pionkami początkowymi.",

  "tables.title": "Twoje stoły",
  "tables.gathering": "Czekamy na graczy",
  "tables.mine": "Twój ruch",
  "tables.playing": "Ruch: {names}",
  "tables.over":
    "{players, plural, one {Gra zakończona} few {Wygrana: {names}} other {Wygrana: {names}}}",
  "tables.paused": "Pauza",
  "tables.stopped": "Zatrzymany przez błąd",
  "tables.uploaded": "Otwarty przez ciebie zapis",
  "tables.forget_key":
    "Stół zostanie na serwerze i nie będzie już można go stąd usunąć. Aby go usunąć, otwórz jego ustawienia.",
  "tables.gone": "Brak połączenia z tym stołem",
  "tables.forget": "Zapomnij ten stół",
  "tables.forget_warning":
    "Ta gra jeszcze trwa. Jeśli zapomnisz ten stół, o zwrot miejsca trzeba będzie poprosić innych graczy.",

  "gather.title": "Gracze się zbierają",
  "gather.waiting":
    "Gra ruszy, gdy {count, plural, one {ktoś zajmie ostatnie miejsce} few {dołączą jeszcze # osoby} other {dołączy jeszcze # osób}}.",
  "gather.link": "Wyślij ten link znajomym",
  "gather.local":
    "Ten link działa tylko na tym komputerze. Dla znajomych z daleka uruchom serwer z opcją --share, a dla osób z twojej sieci z --host 0.0.0.0.",
  "gather.copy": "Kopiuj",
  "gather.copied": "Skopiowano",
  "gather.open": "Wolne miejsce",
  "gather.seat_bot": "Dodaj bota",
  "gather.join": "Dołącz",
  "gather.watch": "Tylko oglądaj",
  "gather.watching": "Jesteś widzem. Gra pojawi się tutaj, gdy się zacznie.",

  "option.default": "Domyślnie",
  "option.true": "Tak",
  "option.false": "Nie",
  "option.board": "Plansza",
  "option.board.spiral": "Spirala",
  "option.board.spiral.help": "Losowe tereny, a żetony liczbowe w kolejności z instrukcji.",
  "option.board.beginner": "Na początek",
  "option.board.beginner.help":
    "Stała, wyrównana wyspa na pierwszą grę. Początkowe pionki są już rozstawione.",
  "option.board.random": "Losowa",
  "option.board.random.help": "Losowe są i tereny, i liczby.",
  "option.board.balanced": "Wyważona",
  "option.board.balanced.help": "Losowa, ale dobre liczby i surowce są rozłożone równomiernie.",
  "option.harbours": "Porty",
  "option.harbours.default": "Według planszy",
  "option.harbours.help": "Rozmieszczone tak, jak zwykle na wybranej planszy.",
  "option.harbours.shuffled": "Losowo",
  "option.harbours.shuffled.help": "Każdy port trafia do losowej przystani.",
  "option.harbours.frame": "Losowa ramka",
  "option.harbours.frame.help": "Części ramki są wymieszane, każda ze swoimi portami.",
  "option.harbours.printed": "Jak w instrukcji",
  "option.harbours.printed.help": "Porty leżą tam, gdzie na wyspie dla początkujących.",
  "option.extra_turn": "Między turami",
  "option.extra_turn.special-build": "Poza kolejnością",
  "option.extra_turn.special-build.help":
    "Po każdej turze pozostali mogą budować, ale nie handlować.",
  "option.extra_turn.paired": "Tury w parach",
  "option.extra_turn.paired.help":
    "Po każdej turze drugi gracz z pary buduje i handluje z bankiem.",
  "option.trade_then_build": "Handel przed budową",
  "option.trade_then_build.help": "Pierwsza budowa kończy handel w danej turze.",
  "option.roll_for_start": "Rzut o pierwszeństwo",
  "option.roll_for_start.help":
    "Zaczyna ten, kto wyrzuci najwięcej. Bez tej opcji zaczyna pierwsze miejsce.",
  "option.points_to_win": "Punkty do wygranej",
  "option.points_to_win.default": "Według gry",
  "option.points_to_win.help": "Im więcej punktów, tym dłuższa gra.",
  "option.discard_limit": "Limit kart na ręce",
  "option.discard_limit.help": "Gdy wypadnie 7, każdy, kto ma więcej kart, traci połowę.",
  "option.friendly_robber": "Przyjazny złodziej",
  "option.friendly_robber.help":
    "Złodziej oszczędza graczy, którzy mają tylko początkowe 2 punkty.",
  "option.player_trades": "Handel między graczami",
  "option.player_trades.help": "Bez niego zostają tylko bank i porty.",
  "option.dice": "Kości",
  "option.dice.rolled": "Zwykłe",
  "option.dice.rolled.help": "Dwie zwykłe kości, z dobrą i złą passą.",
  "option.dice.deck": "Talia 36 kart",
  "option.dice.deck.help": "Wyniki rzutów dobiera się z talii, więc szczęście się wyrównuje.",
} satisfies Translation<typeof english>;
