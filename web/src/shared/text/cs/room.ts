import type { text as english } from "../en/room";
import type { Translation } from "../keys";

export const text: Translation<typeof english> = {
  "room.with_friends": "Hrát s přáteli",
  "room.get_link": "Získat odkaz ke sdílení",
  "room.open_table": "Otevřít stůl",

  "preset.label": "Předvolby",
  "preset.own": "Vaše vlastní kombinace pravidel.",
  "preset.printed": "Podle pravidel",
  "preset.printed.help": "Jak je to v návodu, bez domácích pravidel.",
  "preset.quick": "Rychlá",
  "preset.quick.help": "Do 8 bodů, na vyváženém plánu, s balíčkem místo kostek.",
  "preset.duel": "Souboj",
  "preset.duel.help":
    "Ve dvou do 15 bodů: 9 bezpečných karet, hodný zloděj a balíček místo kostek.",

  "colour.blue": "Modrá",
  "colour.orange": "Oranžová",
  "colour.white": "Bílá",
  "colour.red": "Červená",
  "colour.green": "Zelená",
  "colour.purple": "Fialová",
  "room.colour_of": "Barva: {name}",
  "room.level_of": "Úroveň bota: {name}",
  "room.bot": "bot · {level}",
  "room.leads": "vede stůl",
  "room.away": "pryč",
  "room.not_here": "ještě tu není",
  "room.remove_warning": "{name} přijde o místo, ale může si znovu sednout na volné.",
  "room.free_seat": "Uvolnit toto místo: {name}",
  "room.move_up": "Posunout výš z místa {number}: {name}",
  "room.move_last": "Přesunout na poslední místo: {name}",
  "room.order": "Hraje se v tomto pořadí.",
  "room.late_friend": "Má někdo zpoždění? Křížek uvolní místo bota.",
  "room.shuffle": "Zamíchat",
  "room.other_order": "Místa nejsou v požadovaném pořadí.",
  "room.full":
    "Stůl je plný. {name} vám může udělat místo: požádejte o to a pak si tu přisedněte. Zatím můžete sledovat.",
  "room.full.bots":
    "Stůl je plný, ale {name} může uvolnit místo bota. Požádejte o to a pak si tu přisedněte.",

  "room.share": "Sdílet odkaz",
  "room.invitation": "Pojď si se mnou zahrát Landnam.",
  "room.code": "QR kód",

  "room.open_seats":
    "{count, plural, one {Zbývá # volné místo.} few {Zbývají # volná místa.} other {Zbývá # volných míst.}}",
  "room.waiting_for": "Ještě chybí: {names}.",
  "room.away_now": "Právě pryč: {names}.",
  "room.ready": "Všichni jsou tu.",
  "room.leader_starts": "Hru spustí {name}.",
  "room.start": "Začít",
  "room.start_anyway": "Začít bez čekání?",
  "room.would_lose": "Ještě chybí: {names}. Kdo nestihne začátek, bude moci jen sledovat.",
  "room.with_bots":
    "{count, plural, one {Začít s botem na tomto místě} few {Začít s boty na těchto místech} other {Začít s boty na těchto místech}}",
  "room.with_fewer":
    "{count, plural, one {Začít sólo} few {Začít hru pro # hráče} other {Začít hru pro # hráčů}}",
  "room.dropped": "Tím se vypne: {names}.",
  "room.keep_waiting": "Čekat dál",

  "room.rules": "Hra",
  "room.meanings": "Co tato pravidla znamenají",
  "room.change_rules": "Změnit pravidla",
  "room.save": "Uložit pravidla",
  "room.rules_changed": "Pravidla se změnila.",
  "room.picture": "Náhled hry",
  "room.example": "Jde o příklad. Vše náhodné se rozloží až na začátku hry.",
  "room.plays_on": "Tento stůl navazuje na dřívější hru, takže pravidla zůstávají stejná.",
  "room.chat": "Chat",
  "room.chat.empty": "Zatím tu nejsou žádné zprávy.",

  "room.members_only": "Tento stůl otevřou jen lidé z klubu.",
  "room.club_name": "Hrajete jako {name}.",
  "room.rated": "Hra se počítá do žebříčku.",
  "room.unrated": "Hra se do žebříčku nepočítá.",
  "room.hints_unrate": "Hra s radami se do žebříčku nepočítá.",
  "room.to_club": "Zpět do klubu",
};
