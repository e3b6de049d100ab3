import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.cloth-trade": "Obchod so súknom",
  "game.cloth-trade.help": "Plavte sa do osád po súkno a chráňte ho pred pirátom.",
  "option.cloth-trade.knights.refused":
    "Žiadne tlačené pravidlá toto rozšírenie nespájajú s osadami a ich súknom.",
  "option.cloth-trade.board.beginner": "Podľa predlohy",
  "option.cloth-trade.board.beginner.help": "Herný plán z pravidiel.",
  "option.cloth-trade.board.random": "Zamiešaný",
  "option.cloth-trade.board.random.help": "Oba veľké ostrovy sa rozložia nanovo.",

  "piece.village": "osada",
  "source.cloth": "Súkno",
  "counter.cloth": "Súkno",
  "earns.cloth": "Prinesie súkno",

  "key.village":
    "Osada. Doplávajte k nej a nadviažte obchod. Odznaky ukazujú, kto s ňou obchoduje.",
  "key.village.sign": "Jej číslo a zásoba súkna. Tento hod dá jej partnerom po 1 balíku.",
  "key.cloth": "Každé 2 balíky súkna sú bod.",
  "explain.village": "Keď k osade dopláva vaša loď, nadviažete s ňou obchod.",
  "explain.pirate.cloth_pirate":
    "Pirát. Vedľa neho žiadna loď nepripláva ani neodpláva. Hýbu ním len partneri osád a berú kartu alebo súkno.",
  "cloth.village":
    "Osada {number} má ešte {cloth, plural, one {# balík} few {# balíky} other {# balíkov}} súkna.",
  "cloth.village.empty": "Osada {number} je prázdna a už nič nedáva.",
  "cloth.partners":
    "{count, plural, =0 {Zatiaľ s ňou nikto neobchoduje.} one {Obchoduje s ňou {names}.} few {Obchodujú s ňou {names}.} other {Obchodujú s ňou {names}.}}",
  "cloth.countdown":
    "{left, plural, =0 {Hra sa končí týmto ťahom} one {Ešte # prázdna osada a koniec} few {Ešte # prázdne osady a koniec} other {Ešte # prázdnych osád a koniec}}",
  "cloth.share": "{empty} z {limit}",
  "cloth.empty": "Prázdne osady: {empty}",
  "end.cloth":
    "Súkno sa minulo v {empty, plural, one {# osade} few {# osadách} other {# osadách}}, takže vyhráva najviac bodov.{by, select, cloth { Pri zhode bodov rozhodlo súkno.} order { Bodov aj súkna bolo rovnako, a tak rozhodlo poradie, rátané od posledného ťahu.} other {}}",

  "ask.pick_loot.mine": "Vyberte, čo pirát vezme",
  "ask.pick_loot": "{names} vyberá, čo pirát vezme",
  "loot.card": "Karta",
  "loot.card.held": "z {cards}",
  "loot.cloth": "Súkno",
  "loot.cloth.held": "1 z {cloth}",
  "loot.points": "{points, plural, one {# bod} few {# body} other {# bodov}}",
  "advice.rob.cloth": "Ukradnúť súkno: nech oň príde {name}",

  "event.partnered":
    "{seat} nadväzuje obchod s osadou {number}{cloth, plural, =0 {, ktorá je prázdna} other { a berie 1 balík súkna}}",
  "event.cloth_paid": "Osada {number} dáva po 1 balíku súkna: {seats}",
  "event.village_emptied": "V osade {number} sa minulo súkno",
  "event.village_emptied.left":
    "V osade {number} sa minulo súkno. {left, plural, =0 {Hra sa končí týmto ťahom!} other {Ešte # a hra sa končí}}",
  "event.cloth_stolen": "{seat} kradne 1 balík súkna, prichádza oň {other}",
  "event.cloth_ran_out": "Súkno sa minulo, takže vyhráva najviac bodov",

  "card.knight.text.cloth_pirate":
    "Presuňte zlodeja a ukradnite kartu. Ak obchodujete s osadou, môžete namiesto neho presunúť piráta. Ráta sa do Najväčšieho vojska.",
  "rules.cloth": "Osady a súkno",
  "rules.cloth.reach":
    "Každá osada má na začiatku {each, plural, one {# balík} few {# balíky} other {# balíkov}} súkna. Keď k nej vaše lode prvý raz doplávajú, nadviažete s ňou obchod a vezmete si 1 balík. Lode medzi ňou a vašou stavbou sa už nesmú presúvať.",
  "rules.cloth.ending": "Predčasný koniec",
  "rules.cloth.ending.text":
    "Ak na konci ťahu {limit, plural, one {je # osada prázdna} few {sú # osady prázdne} other {je # osád prázdnych}}, hra sa končí. Vyhráva najviac bodov, pri zhode najviac súkna.",

  "reason.village_there": "V osade sa stavať nedá.",
  "reason.no_partner": "Piráta smie presunúť len ten, kto obchoduje s niektorou osadou.",
  "reason.no_loot": "Pirát berie len to, čo má niekto iný s loďou vedľa neho.",
  "fault.not_villages":
    'villages dáva každému rohu číslo od 2 do 12 okrem 7, napríklad "C4.N" = 8, nie {given}.',
  "fault.second_village": "Na mieste {at} už osada je.",
  "fault.village_shore": "Osada na mieste {at} potrebuje vedľa seba more a odkrytú pevninu.",
  "fault.village_home":
    "Osada na mieste {at} leží tam, kde sa smie začínať. Umiestnite ju mimo `home`.",

  "why.cloth": "Získate viac súkna.",
} satisfies Translation<typeof english>;
