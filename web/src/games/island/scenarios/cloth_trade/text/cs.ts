import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.cloth-trade": "Obchod se suknem",
  "game.cloth-trade.help": "Plujte do osad pro sukno a chraňte je před pirátem.",
  "option.cloth-trade.knights.refused":
    "Žádná tištěná pravidla toto rozšíření nespojují s osadami a jejich suknem.",
  "option.cloth-trade.board.beginner": "Podle předlohy",
  "option.cloth-trade.board.beginner.help": "Herní plán z pravidel.",
  "option.cloth-trade.board.random": "Zamíchaný",
  "option.cloth-trade.board.random.help": "Oba velké ostrovy se sestaví pokaždé znovu.",

  "piece.village": "osada",
  "source.cloth": "Sukno",
  "counter.cloth": "Sukno",
  "earns.cloth": "Přinese sukno",

  "key.village": "Osada. Doplujte k ní a navažte obchod. Odznaky ukazují, kdo s ní obchoduje.",
  "key.village.sign": "Její číslo a zásoba sukna. Tento hod dá jejím partnerům po 1 roli.",
  "key.cloth": "Každé 2 role sukna jsou bod.",
  "explain.village": "Když k osadě dopluje vaše loď, navážete s ní obchod.",
  "explain.pirate.cloth_pirate":
    "Pirát. Vedle něj žádná loď nepřipluje ani neodpluje. Hýbou jím jen partneři osad a berou kartu, nebo sukno.",
  "cloth.village":
    "Osada {number} má ještě {cloth, plural, one {# roli} few {# role} other {# rolí}} sukna.",
  "cloth.village.empty": "Osada {number} je prázdná a už nic nedává.",
  "cloth.partners":
    "{count, plural, =0 {Zatím s ní nikdo neobchoduje.} one {Obchoduje s ní {names}.} few {Obchodují s ní {names}.} other {Obchodují s ní {names}.}}",
  "cloth.countdown":
    "{left, plural, =0 {Hra končí tímto tahem} one {Ještě # prázdná osada a hra končí} few {Ještě # prázdné osady a hra končí} other {Ještě # prázdných osad a hra končí}}",
  "cloth.share": "{empty} z {limit}",
  "cloth.empty": "Prázdné osady: {empty}",
  "end.cloth":
    "Sukno došlo v {empty, plural, one {# osadě} few {# osadách} other {# osadách}}, takže vyhrává nejvíc bodů.{by, select, cloth { Při shodě bodů rozhodlo sukno.} order { Bodů i sukna bylo stejně, a tak rozhodlo pořadí, počítáno od posledního tahu.} other {}}",

  "ask.pick_loot.mine": "Vyberte, co pirát vezme",
  "ask.pick_loot": "{names} vybírá, co pirát vezme",
  "loot.card": "Karta",
  "loot.card.held": "z {cards}",
  "loot.cloth": "Sukno",
  "loot.cloth.held": "1 z {cloth}",
  "loot.points": "{points, plural, one {# bod} few {# body} other {# bodů}}",
  "advice.rob.cloth": "Ukrást sukno: ať o ně přijde {name}",

  "event.partnered":
    "{seat} navazuje obchod s osadou {number}{cloth, plural, =0 {, která je prázdná} other { a bere 1 roli sukna}}",
  "event.cloth_paid": "Osada {number} dává po 1 roli sukna: {seats}",
  "event.village_emptied": "V osadě {number} došlo sukno",
  "event.village_emptied.left":
    "V osadě {number} došlo sukno. {left, plural, =0 {Hra končí tímto tahem!} other {Ještě # a hra končí}}",
  "event.cloth_stolen": "{seat} krade 1 roli sukna, přichází o ni {other}",
  "event.cloth_ran_out": "Sukno došlo, takže vyhrává nejvíc bodů",

  "card.knight.text.cloth_pirate":
    "Přemístěte zloděje a ukradněte kartu. Obchodujete-li s osadou, můžete místo něj přemístit piráta. Počítá se do Největšího vojska.",
  "rules.cloth": "Osady a sukno",
  "rules.cloth.reach":
    "Každá osada má na začátku {each, plural, one {# roli} few {# role} other {# rolí}} sukna. Když k ní vaše lodě poprvé doplují, navážete s ní obchod a vezmete si 1 roli. Lodě mezi ní a vaší stavbou se už nesmějí přesouvat.",
  "rules.cloth.ending": "Předčasný konec",
  "rules.cloth.ending.text":
    "Pokud na konci tahu {limit, plural, one {je # osada prázdná} few {jsou # osady prázdné} other {je # osad prázdných}}, hra končí. Vyhrává nejvíc bodů, při shodě nejvíc sukna.",

  "reason.village_there": "V osadě se stavět nedá.",
  "reason.no_partner": "Piráta smí přemístit jen ten, kdo obchoduje s některou osadou.",
  "reason.no_loot": "Pirát bere jen to, co má někdo jiný s lodí vedle něj.",
  "fault.not_villages":
    'villages dává každému rohu číslo od 2 do 12 kromě 7, například "C4.N" = 8, ne {given}.',
  "fault.second_village": "Na místě {at} už osada je.",
  "fault.village_shore": "Osada na místě {at} potřebuje vedle sebe moře a odkrytou pevninu.",
  "fault.village_home":
    "Osada na místě {at} leží tam, kde se smí začínat. Umístěte ji mimo `home`.",

  "why.cloth": "Získáte víc sukna.",
} satisfies Translation<typeof english>;
