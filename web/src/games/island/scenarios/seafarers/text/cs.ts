import { plural, points } from "../../../../../shared/text/cs/grammar";
import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "group.seafarers": "Námořníci",
  "game.new-shores": "K novým břehům",
  "game.new-shores.help": "Stavte lodě a osidlujte malé ostrovy. Nejlepší volba pro první plavbu.",
  "option.seafarers.board.beginner": "Podle předlohy",
  "option.seafarers.board.beginner.help": "Herní plán z pravidel.",
  "option.new-shores.board.spiral": "Zamíchaný",
  "option.new-shores.board.spiral.help": "Hlavní ostrov i malé ostrovy se sestaví pokaždé znovu.",

  "terrain.fog": "mlha",
  "piece.ship": "loď",
  "piece.pirate": "pirát",
  "source.longest_trade_route": "Nejdelší obchodní cesta",
  "source.islands": "Ostrovy",
  "counter.route.ships": "Délka obchodní cesty",
  "pile.hexes": "Díly skryté v mlze",
  "pile.numbers": "Zbývající žetony s čísly",
  "earns.discovery": "Rozptýlí mlhu",
  "earns.island": "Přinese body za ostrov",

  "ask.found_road_or_ship.mine": "Připojte silnici, nebo loď",
  "ask.found_road_or_ship": "{names} umisťuje silnici nebo loď",
  "ask.coast.soon":
    "Postavte {piece, select, city {město} other {vesnici}} ({round}/{rounds}). Jedna ze staveb musí být na pobřeží",
  "ask.coast.now":
    "Postavte {piece, select, city {město} other {vesnici}} na pobřeží: jedna ze staveb tam být musí",
  "ask.found.road": "Umístěte vedle silnici",
  "ask.found.ship": "Umístěte vedle loď",
  "ask.found.ship.coast": "Umístěte loď: stavba na pobřeží začíná s lodí",
  "ask.free.road": "Umístěte silnici zdarma (zbývá: {left})",
  "ask.free.ship": "Umístěte loď zdarma (zbývá: {left})",
  "ask.free_road_or_ship.mine": `Postavte zdarma ${plural("left", "silnici či loď", "# silnice či lodě", "# silnic či lodí")}`,
  "ask.free_road_or_ship": "{names} staví zdarma silnice či lodě",
  "ask.place.move_ship": "Vyberte loď, kterou přesunete",
  "ask.move_ship.mine": "Vyberte, kam loď popluje",
  "ask.move_ship": "{names} přesouvá loď",
  "ask.move_pirate.mine": "Přemístěte piráta",
  "ask.move_pirate": "{names} přemisťuje piráta",
  "ask.move_robber_or_pirate.mine": "Přemístěte zloděje (souš) či piráta (moře)",
  "ask.move_robber_or_pirate": "{names} přemisťuje zloděje nebo piráta",
  "choice.ship": "Loď",
  "choice.place_ship": "Loď",
  "choice.move_ship": "Přesun lodi",
  "choice.pirate": "Pirát",
  "reason.no_loose_ship":
    "Žádnou loď nelze přesunout. Musí být na volném konci trasy, nesmí být z tohoto tahu ani stát u piráta.",

  "key.ships": "Lodě jsou silnice na moři. Jednou za tah smíte přesunout loď z konce trasy.",
  "key.fog": "Dorazte k mlze lodí či silnicí a uvidíte, co skrývá.",
  "key.island": "Za osídlení nového ostrova jsou body navíc.",
  "key.pirate": "Pirát okrádá a zadržuje lodě ve svém okolí.",

  "event.pirate_moved": "{seat} přemisťuje piráta",
  "event.discovered": "{seat} objevuje: {terrain}",
  "event.discovered.number": "{seat} objevuje: {terrain} {number}",
  "event.numbered": "{seat} losuje číslo: {ground} {number}",
  "event.island_settled": `{seat} osidluje nový ostrov a získává ${points("points")} navíc`,

  "card.knight.text.pirate":
    "Přemístěte zloděje nebo piráta a ukradněte kartu. Počítá se do Největšího vojska.",
  "card.road_building.text.ships": "Postavte zdarma dvě silnice, dvě lodě, nebo od každého jednu.",
  "rules.cost.ship": "Prodlužuje vaši síť po vodě",
  "rules.cost.settlement.ships":
    "1 bod. U vaší silnice či lodi, nikdy hned vedle jiné vesnice či města",
  "rules.ships": "Lodě",
  "rules.ships.coast": "Aspoň jedna z vašich počátečních staveb musí stát na pobřeží.",
  "rules.ships.with_ship": "K počáteční stavbě na pobřeží patří loď, ne silnice.",
  "rules.fog": "Mlha",
  "rules.islands": "Nové ostrovy",
  "rules.islands.bonus": `Za svou první vesnici na každém ostrově, kde nezačínáte, získáte {steps, plural, =1 {${points("first")} navíc} other {body navíc (postupně {bonus})}}, i když tam už někdo sídlí.`,
  "key.regions": "Za první vesnici uvnitř každé čárkované hranice jsou body navíc.",
  "rules.islands.bonus.regions": `Každou oblast vymezuje čárkovaná hranice. Za svou první vesnici v každé oblasti, kde nezačínáte, získáte {steps, plural, =1 {${points("first")} navíc} other {body navíc (postupně {bonus})}}, i když tam už někdo sídlí. Veškerá pevnina v oblasti se počítá jako jeden ostrov.`,
  "event.island_settled.regions": `{seat} osidluje novou oblast a získává ${points("points")} navíc`,
  "fault.not_regions": "{name} je seznam oblastí, z nichž každá je seznam dílů, ne {given}.",
  "fault.two_regions": "{at} patří do dvou oblastí.",

  "explain.fog": "Mlha. Dorazte k ní lodí či silnicí a uvidíte, co skrývá.",
  "explain.ship": "Loď: silnice na moři. Tu na volném konci trasy lze jednou za tah přesunout.",
  "explain.pirate":
    "Pirát. Žádná loď k němu nepřipluje ani od něj neodpluje, dokud ho nepřemístí sedmička nebo rytíř.",

  "reason.not_sea": "Pirát smí jen na objevené moře.",
  "reason.pirate_near": "Loď nesmí k pirátovi ani od něj.",
  "reason.one_ship_move": "Loď lze přesunout jen jednou za tah.",
  "reason.not_your_ship": "Tam žádnou loď nemáte.",
  "reason.just_built": "Loď nelze přesunout v tahu, kdy byla postavena.",
  "reason.not_open": "Přesunout lze jen loď na volném konci otevřené trasy.",
  "reason.no_berth": "Tato loď nemá kam plout.",
  "reason.no_waterway": "Pro loď není volné místo.",
  "reason.ship_unconnected": "Loď musí navazovat na vaši loď, vesnici či město.",
  "reason.ship_cut_off": "Lodní trasa nesmí pokračovat přes cizí figurku.",
  "reason.needs_coast": "Jedno z vašich počátečních sídel musí stát na pobřeží.",
  "reason.needs_ship": "K počátečnímu sídlu na pobřeží patří loď.",
  "advice.ship": "Postavit loď: {place}",
  "advice.pirate": "Přemístit piráta na označené místo na moři",
  "advice.move.ship": "Zvednout svou loď ({place}). Kam s ní, poradí další rada",
  "advice.move.move_ship": "Položit loď: {place}",
  "fault.pirate_off": "Start piráta vyžaduje pirate = true v části [rules].",

  "why.pirate": "Pirát zůstane dál od vašich lodí.",

  "why.new_island": "Získáte odměnu za novou zemi.",

  "why.longest_trade_route": "Víc vám to pomůže v boji o Nejdelší obchodní cestu.",
} satisfies Translation<typeof english>;
