import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.pirate-islands": "Pirátské ostrovy",
  "game.pirate-islands.help":
    "Vyzbrojte řadu lodí, postavte se pirátské flotile a dobyjte zpět svou pevnost.",
  "option.pirate-islands.knights.refused":
    "Válečné lodě vyžadují karty rytířů, které toto rozšíření nemá.",
  "menu.target.fortress":
    "{points, plural, one {# bod} few {# body} other {# bodů}} a vaše pevnost",

  "piece.fortress": "pevnost",
  "piece.beachhead": "předmostí",
  "piece.fleet": "pirátská flotila",
  "counter.warships": "Válečné lodě",
  "counter.fortress": "Zbývá vyhrát útoků",
  "earns.line": "Prodlouží vaši trasu",

  "choice.attack": "Útok",
  "attack.title":
    "Útok: {warships, plural, one {# válečná loď} few {# válečné lodě} other {# válečných lodí}}",
  "attack.ways": "{ways} ze 6",
  "attack.win": "{left, plural, =0 {Pevnost je vaše} other {Vyhrajete, zbude ještě #}}",
  "attack.tie": "Ztratíte 1 loď",
  "attack.lose": "Ztratíte 2 lodě",
  "attack.hopeless": "K výhře potřebujete aspoň 2 válečné lodě. Každá karta rytíře dá jednu.",
  "attack.confirm": "Zaútočit a ukončit tah",
  "ask.fleet.mine": "Flotila odražena! Vezměte si kartu",
  "ask.fleet.title": "Vaše lodě odrazily flotilu: vezměte si kartu",
  "ask.fleet": "{names} odráží flotilu a vybírá si kartu",
  "advice.attack": "Zaútočit na svou pevnost, a tím ukončit tah",

  "event.ship_armed":
    "{seat} vyzbrojuje loď (celkem {warships, plural, one {# válečná loď} few {# válečné lodě} other {# válečných lodí}})",
  "event.knights_returned": "Balíček došel, a tak zahraní rytíři tvoří nový ({knights})",
  "event.fleet_sailed": "Flotila pluje o {steps, plural, one {# pole} few {# pole} other {# polí}}",
  "event.fleet_attacked":
    "Flotila útočí silou {strength}. {seat} ({warships, plural, one {# válečná loď} few {# válečné lodě} other {# válečných lodí}}) {due, plural, =0 {{repelled, select, true {ji odráží} other {s ní remizuje}}} one {ztrácí kartu} few {ztrácí # karty: jednu a další za každé město} other {ztrácí # karet: jednu a další za každé město}}",
  "event.plundered": "{giver} odevzdává flotile {cards}",
  "event.took.fleet": "{taker} si za odražení flotily bere {cards}",
  "event.fleet_left": "Padla poslední pevnost a flotila odplouvá",
  "event.fortress_attacked":
    "{seat} útočí na pevnost: {warships, plural, one {# válečná loď} few {# válečné lodě} other {# válečných lodí}} proti {fortress_die} a {sunk, plural, =0 {vyhrává{strength, plural, =0 {} other { (zbývá #)}}} one {ztrácí loď} few {ztrácí # lodě} other {ztrácí # lodí}}",
  "event.fortress_taken": "{seat} dobývá pevnost zpět!",
  "end.fortress": "{name} má dost bodů i dobytou pevnost. Samotné body k výhře nestačí.",

  "key.fortress":
    "Bez dobytí své pevnosti nevyhrajete. Každý červený kotouč je útok, který je třeba vyhrát.",
  "key.course": "Vaše trasa lodí pokračuje po tečkách vaší barvy.",
  "key.beachhead": "Vaše předmostí: jediné místo za mořem, kde smíte založit vesnici.",
  "key.warship": "Karta rytíře vytvoří válečnou loď, která bojuje s flotilou i s pevností.",
  "key.fleet": "Flotila pluje po každém hodu a útočí na sídla tam, kde zastaví.",
  "key.fleet_stop": "Padne-li tolik na nižší kostce, flotila zastaví zde a s touto silou.",
  "key.truce": "U bílé vlajky flotila na nikoho neútočí.",
  "explain.fortress": "Pevnost.",
  "fortress.state":
    "Zbývá vyhrát útoků: {strength}. Chybí lodí: {missing}. Válečných lodí: {warships}, šance útoku je tedy {ways} ze 6.",
  "explain.beachhead": "Předmostí. Jakmile sem dorazí trasa této barvy, lze tu založit vesnici.",
  "explain.fleet":
    "Pirátská flotila. Pluje o tolik polí, kolik ukazuje nižší kostka, a touto silou útočí. Vedle ní nelze lodě stavět ani přesouvat.",

  "card.knight.text.fortresses": "Proměňte první obyčejnou loď své trasy ve válečnou.",
  "rules.goal.fortresses":
    "Dobyjte zpět svou pevnost a mějte ve svém tahu {target, plural, one {# bod} few {# body} other {# bodů}}.",
  "rules.fortress": "Vaše pevnost",
  "rules.fortress.attack":
    "Jakmile je trasa celá, smíte tah ukončit útokem. Hoďte kostkou: máte-li více válečných lodí, než padlo, vyhráváte, při shodě ztrácíte poslední loď, a máte-li méně, poslední dvě. Po {strength, plural, one {# výhře} few {# výhrách} other {# výhrách}} se pevnost stane vaší vesnicí.",
  "rules.fleet": "Pirátská flotila",

  "reason.on_a_course": "Toto místo je vyhrazeno pro trasu lodí k pevnosti.",
  "reason.not_next": "Vaše trasa pokračuje jen od svého konce a nikdy se nevětví.",
  "reason.off_course":
    "Loď buď prodlužuje vaši trasu po jejím kurzu, nebo stojí u pobřeží domovského ostrova.",
  "reason.kept_for_line": "Vaše trasa potřebuje všechny lodě, které vám zbývají.",
  "reason.warship_stays": "Válečná loď zůstává ve vaší trase.",
  "reason.holds_line": "Přesunout lze jen poslední loď trasy, a první nikdy.",
  "reason.roads_at_home": "Silnice se stavějí jen na domovském ostrově.",
  "reason.not_beachhead": "Za mořem smíte osídlit jen své předmostí.",
  "reason.all_armed": "Všechny lodě vaší trasy už jsou válečné. Nejprve postavte další.",
  "reason.line_short": "Zaútočit můžete, až vaše trasa dosáhne k pevnosti.",
  "reason.already_taken": "Vaše pevnost už je dobyta.",
  "reason.fleet_near": "Vedle pirátské flotily nelze lodě stavět ani přesouvat.",
  "fault.not_fortress":
    "Každá položka ve fortresses je tabulka s adresami settlement, ship, beachhead a fortress, ne {given}.",
  "fault.few_fortresses": "Pro tento počet hráčů ({players}) je pevností málo.",
  "fault.fortresses_starts": "Mapa s pevnostmi nemá klíč starts.",
  "fault.fortresses_home": "Pevnosti potřebují klíč home a souš mimo domovský ostrov.",
  "fault.fortresses_robber": "Mapa s pevnostmi nemá zloděje.",
  "fault.fortresses_coast":
    "Pevnosti potřebují pevné pobřeží, ale pole {at} je zakryté nebo může být mořem.",
  "fault.outpost_crowded": "{at} leží na jiné vesnici, předmostí či pevnosti, nebo hned vedle.",
  "fault.line_start": "Vesnice na {at} musí ležet na domovském ostrově a mít vedle sebe svou loď.",
  "fault.outpost_ashore":
    "{at} musí ležet na souši, ale ne na domovském ostrově ani hned vedle něj.",
  "fault.no_course": "Od lodi nevede přes předmostí k {at} žádná cesta po vodě.",
  "fault.long_course": "Trasa k {at} vyžaduje lodí: {count}, ale na osobu jich připadá jen {most}.",
  "fault.courses_meet": "Nejkratší kurzy dvou barev mají společnou stranu {at}.",
  "fault.fleet_ring": "Flotila pluje po okruhu sousedících mořských polí. Pole {at} jej přerušuje.",
  "fault.truce_astray": "Pole {at} neleží na kurzu flotily.",

  "why.fortress": "Přiblížíte se k dobytí své pevnosti.",
} satisfies Translation<typeof english>;
