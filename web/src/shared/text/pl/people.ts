import type { text as english } from "../en/people";
import type { Translation } from "../keys";

export const text = {
  "prefer.language": "Język",
  "prefer.theme": "Kolory",
  "prefer.theme.auto": "Systemowe",
  "prefer.theme.light": "Jasne",
  "prefer.theme.dark": "Ciemne",
  "prefer.sounds": "Dźwięki",
  "prefer.keys": "Skróty klawiszowe",
  "prefer.keys.help":
    "R to rzut, E koniec tury, T handel, U cofnięcie, a H podpowiedź. W otwiera zasadę z komunikatu. B przenosi na planszę, po której poruszasz się strzałkami, a wybierasz klawiszem Enter.",

  "lobby.here": "Gra na tym urządzeniu",
  "lobby.here.name": "Imię gracza na miejscu {number}",
  "lobby.start_here": "Graj na tym urządzeniu",
  "lobby.hints": "Podpowiedzi",
  "lobby.hints.help":
    "Każdy może zapytać, co zrobiłby bot Ekspert. Widzi on tylko karty pytającego.",
  "gather.arriving": "Gra ruszy, gdy wszyscy otworzą ten stół.",
  "gather.leave": "Wyjdź",

  "screen.title": "Wspólny ekran",
  "screen.help": "To urządzenie pokazuje planszę i kod QR, a każdy gra na swoim telefonie.",
  "screen.start": "Pokaż kod QR",
  "screen.open": "Otwórz jako wspólny ekran",
  "screen.code": "Kod QR z linkiem",
  "screen.scan": "Zeskanuj telefonem, aby zająć miejsce",
  "screen.running": "Zeskanuj, aby wrócić na swoje miejsce lub oglądać grę.",

  "cover.title": "Zasłona ekranu",
  "cover.pass": "Urządzenie przejmuje {name}",
  "cover.lift": "To ja, {name}",
  "cover.decline": "Odrzuć ofertę",
  "cover.hands": "Karty na tym urządzeniu",
  "cover.hide": "Ukryj moje karty",

  "timer.title": "Czas na turę",
  "timer.off": "Bez limitu",
  "timer.seconds": "{seconds, plural, one {# sekunda} few {# sekundy} other {# sekund}}",
  "timer.minutes": "{count, plural, one {# minuta} few {# minuty} other {# minut}}",
  "timer.of": "Pozostały czas: {name}",
  "pause.pause": "Wstrzymaj grę",
  "pause.paused": "Gra jest wstrzymana.",
  "pause.resume": "Wznów",

  "stand_in.ask": "Niech bot gra za mnie",
  "stand_in.mine": "Gra za ciebie bot.",
  "stand_in.end": "Wracam do gry",
  "stand_in.away": "{name} jest offline.",
  "stand_in.call": "Zastąp botem",
  "stand_in.dismiss": "Zatrzymaj bota",
  "players.stand_in": "gra bot",
  "players.resigned": "poza grą",
  "resign.title": "Zrezygnuj",
  "resign.warning": "Bot dokończy grę za ciebie. Nie będzie można wrócić.",
  "remove.title": "Usuń",
  "remove.warning": "{name} na zawsze straci miejsce, a grę dokończy bot.",
  "lobby.guarded": "Założenie stołu wymaga tu hasła",
  "lobby.password": "Hasło serwera",
  "delete.title": "Usuń stół",
  "delete.warning": "Gra, jej zapis i czat znikną na zawsze, dla wszystkich.",
  "move_seat.title": "Przejdź na inne urządzenie",
  "move_seat.help":
    "Otwórz ten link na drugim urządzeniu. Twoje miejsce przeniesie się tam i zniknie stąd. Link działa raz, przez 30 minut. Nie pokazuj go nikomu.",
  "move_seat.link": "Link do twojego miejsca",

  "take_back.title": "Cofnij",

  "reason.invalid_options": "Nie da się przygotować takiej gry. {detail}",
  "reason.invalid_record": "Nie da się odczytać tego zapisu. {detail}",
  "reason.malformed": "Serwer nie zrozumiał żądania. {detail}",
  "reason.too_large": "To za dużo danych dla serwera.",
} satisfies Translation<typeof english>;
