import type { text as english } from "../en/people";
import type { Translation } from "../keys";

export const text = {
  "prefer.language": "Jazyk",
  "prefer.theme": "Farby",
  "prefer.theme.auto": "Podľa systému",
  "prefer.theme.light": "Svetlé",
  "prefer.theme.dark": "Tmavé",
  "prefer.sounds": "Zvuky",
  "prefer.keys": "Klávesové skratky",
  "prefer.keys.help":
    "R hodí kockami, E ukončí ťah, T otvorí obchod, U vráti krok a H poradí. W otvorí pravidlo k oznámeniu. B prejde na plán, kde sa pohybujete šípkami a vyberáte klávesom Enter.",

  "lobby.here": "Hrá na tomto zariadení",
  "lobby.here.name": "Meno pre miesto {number}",
  "lobby.start_here": "Hrať na tomto zariadení",
  "lobby.hints": "Rady",
  "lobby.hints.help":
    "Každý sa môže opýtať, čo by urobil bot Expert. Ten vidí len karty daného hráča.",
  "gather.arriving": "Hra sa začne, keď si tento stôl otvoria všetci.",
  "gather.leave": "Odísť",

  "screen.title": "Spoločná obrazovka",
  "screen.help": "Toto zariadenie ukazuje plán a QR kód, každý hrá na svojom telefóne.",
  "screen.start": "Zobraziť QR kód",
  "screen.open": "Otvoriť ako spoločnú obrazovku",
  "screen.code": "QR kód odkazu",
  "screen.scan": "Naskenujte kód telefónom a prisadnite si",
  "screen.running": "Po naskenovaní sa vrátite na svoje miesto alebo môžete hru sledovať.",

  "cover.title": "Zástena",
  "cover.pass": "Zariadenie preberá {name}",
  "cover.lift": "Som {name}",
  "cover.decline": "Odmietnuť ponuku",
  "cover.hands": "Karty na tomto zariadení",
  "cover.hide": "Skryť moje karty",

  "timer.title": "Čas na ťah",
  "timer.off": "Bez obmedzenia",
  "timer.seconds": "{seconds, plural, one {# sekunda} few {# sekundy} other {# sekúnd}}",
  "timer.minutes": "{count, plural, one {# minúta} few {# minúty} other {# minút}}",
  "timer.of": "Zostávajúci čas: {name}",
  "pause.pause": "Pozastaviť hru",
  "pause.paused": "Hra je pozastavená.",
  "pause.resume": "Pokračovať",

  "stand_in.ask": "Nech za mňa hrá bot",
  "stand_in.mine": "Hrá za vás bot.",
  "stand_in.end": "Vrátiť sa do hry",
  "stand_in.away": "{name} nie je pri stole.",
  "stand_in.call": "Nech zaskočí bot",
  "stand_in.dismiss": "Zastaviť bota",
  "players.stand_in": "hrá bot",
  "players.resigned": "mimo hry",
  "resign.title": "Vzdať sa",
  "resign.warning": "Hru za vás dohrá bot. Vrátiť sa už nebudete môcť.",
  "remove.title": "Vyradiť",
  "remove.warning": "{name} natrvalo príde o miesto a hru dohrá bot.",
  "lobby.guarded": "Na založenie stola tu treba heslo",
  "lobby.password": "Heslo servera",
  "delete.title": "Vymazať stôl",
  "delete.warning": "Hra, jej záznam aj čet navždy zmiznú, a to všetkým.",
  "move_seat.title": "Prejsť na iné zariadenie",
  "move_seat.help":
    "Otvorte tento odkaz na druhom zariadení. Vaše miesto sa presunie tam a tu zanikne. Odkaz funguje raz, počas 30 minút. Nikomu inému ho neukazujte.",
  "move_seat.link": "Odkaz na vaše miesto",

  "take_back.title": "Vrátiť",

  "reason.invalid_options": "Takúto hru nemožno pripraviť. {detail}",
  "reason.invalid_record": "Tento záznam sa nedá prečítať. {detail}",
  "reason.malformed": "Server požiadavke nerozumie. {detail}",
  "reason.too_large": "To je pre server príliš veľké.",
} satisfies Translation<typeof english>;
