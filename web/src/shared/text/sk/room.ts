import type { text as english } from "../en/room";
import type { Translation } from "../keys";

export const text: Translation<typeof english> = {
  "room.with_friends": "Hrať s priateľmi",
  "room.get_link": "Získať odkaz na zdieľanie",
  "room.open_table": "Otvoriť stôl",

  "preset.label": "Predvoľby",
  "preset.own": "Vaša vlastná kombinácia pravidiel.",
  "preset.printed": "Podľa pravidiel",
  "preset.printed.help": "Ako je to v návode, bez domácich pravidiel.",
  "preset.quick": "Rýchla",
  "preset.quick.help": "Do 8 bodov, na vyváženom pláne, s balíčkom namiesto kociek.",
  "preset.duel": "Súboj",
  "preset.duel.help":
    "Vo dvojici do 15 bodov: 9 bezpečných kariet, priateľský zlodej a balíček namiesto kociek.",

  "colour.blue": "Modrá",
  "colour.orange": "Oranžová",
  "colour.white": "Biela",
  "colour.red": "Červená",
  "colour.green": "Zelená",
  "colour.purple": "Fialová",
  "room.colour_of": "Farba: {name}",
  "room.level_of": "Úroveň bota: {name}",
  "room.bot": "bot · {level}",
  "room.leads": "vedie stôl",
  "room.away": "preč",
  "room.not_here": "ešte tu nie je",
  "room.remove_warning": "{name} príde o miesto, ale môže si znova sadnúť na voľné.",
  "room.free_seat": "Uvoľniť toto miesto: {name}",
  "room.move_up": "Posunúť vyššie z miesta {number}: {name}",
  "room.move_last": "Presunúť na posledné miesto: {name}",
  "room.order": "Hrá sa v tomto poradí.",
  "room.late_friend": "Niekto mešká? Krížik uvoľní miesto bota.",
  "room.shuffle": "Zamiešať",
  "room.other_order": "Miesta nie sú v požadovanom poradí.",
  "room.full":
    "Stôl je plný. {name} vám môže urobiť miesto: požiadajte o to a potom si tu prisadnite. Zatiaľ môžete sledovať.",
  "room.full.bots":
    "Stôl je plný, ale {name} môže uvoľniť miesto bota. Požiadajte o to a potom si tu prisadnite.",

  "room.share": "Zdieľať odkaz",
  "room.invitation": "Poď si so mnou zahrať Landnam.",
  "room.code": "QR kód",

  "room.open_seats":
    "{count, plural, one {Zostáva # voľné miesto.} few {Zostávajú # voľné miesta.} other {Zostáva # voľných miest.}}",
  "room.waiting_for": "Ešte čakáme: {names}.",
  "room.away_now": "Práve preč: {names}.",
  "room.ready": "Všetci sú tu.",
  "room.leader_starts": "Hru spustí {name}.",
  "room.start": "Začať",
  "room.start_anyway": "Začať bez čakania?",
  "room.would_lose": "Ešte čakáme: {names}. Kto nestihne začiatok, bude môcť len sledovať.",
  "room.with_bots":
    "{count, plural, one {Začať s botom na tomto mieste} few {Začať s botmi na týchto miestach} other {Začať s botmi na týchto miestach}}",
  "room.with_fewer":
    "{count, plural, one {Začať sólo} few {Začať hru pre # hráčov} other {Začať hru pre # hráčov}}",
  "room.dropped": "Tým sa vypne: {names}.",
  "room.keep_waiting": "Čakať ďalej",

  "room.rules": "Hra",
  "room.meanings": "Čo tieto pravidlá znamenajú",
  "room.change_rules": "Zmeniť pravidlá",
  "room.save": "Uložiť pravidlá",
  "room.rules_changed": "Pravidlá sa zmenili.",
  "room.picture": "Náhľad hry",
  "room.example": "Ide o príklad. Všetko náhodné sa rozloží až na začiatku hry.",
  "room.plays_on": "Tento stôl nadväzuje na skoršiu hru, takže pravidlá zostávajú rovnaké.",
  "room.chat": "Čet",
  "room.chat.empty": "Zatiaľ tu nie sú žiadne správy.",

  "room.members_only": "Tento stôl otvoria len ľudia z klubu.",
  "room.club_name": "Hráte ako {name}.",
  "room.rated": "Hra sa počíta do rebríčka.",
  "room.unrated": "Hra sa do rebríčka nepočíta.",
  "room.hints_unrate": "Hra s radami sa do rebríčka nepočíta.",
  "room.to_club": "Späť do klubu",
};
