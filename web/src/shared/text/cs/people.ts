import type { text as english } from "../en/people";
import type { Translation } from "../keys";
import { plural } from "./grammar";

export const text = {
  "prefer.language": "Jazyk",
  "prefer.theme": "Vzhled",
  "prefer.theme.auto": "Podle zařízení",
  "prefer.theme.light": "Světlý",
  "prefer.theme.dark": "Tmavý",
  "prefer.sounds": "Zvuky",
  "prefer.keys": "Klávesové zkratky",
  "prefer.keys.help":
    "R hodí kostkami, E ukončí tah, T otevře obchod, U vezme krok zpět a H poradí. W otevře pravidlo k oznámení. B přejde na plán, kde se pohybujete šipkami a vybíráte klávesou Enter.",

  "lobby.here": "Hraje na tomto zařízení",
  "lobby.here.name": "Jméno pro místo {number}",
  "lobby.start_here": "Hrát na tomto zařízení",
  "lobby.hints": "Rady",
  "lobby.hints.help":
    "Každý se může zeptat, co by zahrál bot Expert. Ten vidí jen karty toho, kdo se ptá.",
  "gather.arriving": "Hra začne, až si tento stůl otevřou všichni.",
  "gather.leave": "Odejít",

  "screen.title": "Společná obrazovka",
  "screen.help": "Toto zařízení ukazuje herní plán a QR kód, každý hraje na svém telefonu.",
  "screen.start": "Zobrazit QR kód",
  "screen.open": "Otevřít jako společnou obrazovku",
  "screen.code": "QR kód odkazu",
  "screen.scan": "Načtěte kód telefonem a přisedněte",
  "screen.running": "Načtením kódu se vrátíte na své místo, nebo můžete hru sledovat.",

  "cover.title": "Zástěna",
  "cover.pass": "Zařízení teď přebírá {name}",
  "cover.lift": "Jsem {name}",
  "cover.decline": "Odmítnout nabídku",
  "cover.hands": "Hráči na tomto zařízení",
  "cover.hide": "Skrýt mé karty",

  "timer.title": "Čas na tah",
  "timer.off": "Bez omezení",
  "timer.seconds": plural("seconds", "# sekunda", "# sekundy", "# sekund"),
  "timer.minutes": "{count, plural, one {# minuta} few {# minuty} many {# minuty} other {# minut}}",
  "timer.of": "{name}: zbývající čas",
  "pause.pause": "Pozastavit hru",
  "pause.paused": "Hra je pozastavena.",
  "pause.resume": "Pokračovat",

  "stand_in.ask": "Ať za mě hraje bot",
  "stand_in.mine": "Hraje za vás bot.",
  "stand_in.end": "Vrátit se do hry",
  "stand_in.away": "{name} není u stolu.",
  "stand_in.call": "Ať zaskočí bot",
  "stand_in.dismiss": "Zastavit bota",
  "players.stand_in": "hraje bot",
  "players.resigned": "už nehraje",
  "resign.title": "Vzdát hru",
  "resign.warning": "Hru za vás dohraje bot. Vrátit se už nepůjde.",
  "remove.title": "Vyřadit",
  "remove.warning": "{name} natrvalo přijde o místo a hru dohraje bot.",
  "lobby.guarded": "K založení stolu je tu potřeba heslo",
  "lobby.password": "Heslo serveru",
  "delete.title": "Smazat stůl",
  "delete.warning": "Hra, její záznam i chat navždy zmizí, a to všem.",
  "move_seat.title": "Přejít na jiné zařízení",
  "move_seat.help":
    "Otevřete tento odkaz na druhém zařízení. Vaše místo se tam přenese a odtud zmizí. Odkaz funguje jednou, po dobu 30 minut. Nikomu jinému jej neukazujte.",
  "move_seat.link": "Odkaz na vaše místo",

  "take_back.title": "Vzít zpět",

  "reason.invalid_options": "Takovou hru nelze připravit. {detail}",
  "reason.invalid_record": "Tento záznam nelze přečíst. {detail}",
  "reason.malformed": "Server požadavku neporozuměl. {detail}",
  "reason.too_large": "To je pro server příliš velké.",
} satisfies Translation<typeof english>;
