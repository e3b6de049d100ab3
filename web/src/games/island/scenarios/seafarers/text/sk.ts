import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "group.seafarers": "Námorníci",
  "game.new-shores": "K novým brehom",
  "game.new-shores.help": "Stavajte lode a osídlite ostrovčeky. Ideálne na prvú plavbu.",
  "option.seafarers.board.beginner": "Podľa predlohy",
  "option.seafarers.board.beginner.help": "Herný plán z pravidiel.",
  "option.new-shores.board.spiral": "Zamiešaný",
  "option.new-shores.board.spiral.help": "Hlavný ostrov aj ostrovčeky sa rozložia nanovo.",

  "terrain.fog": "hmla",
  "piece.ship": "loď",
  "piece.pirate": "pirát",
  "source.longest_trade_route": "Najdlhšia obchodná cesta",
  "source.islands": "Ostrovy",
  "counter.route.ships": "Dĺžka obchodnej cesty",
  "pile.hexes": "Políčka v hmle",
  "pile.numbers": "Zvyšné žetóny s číslami",
  "earns.discovery": "Rozptýli hmlu",
  "earns.island": "Prinesie body za ostrov",

  "ask.found_road_or_ship.mine": "Umiestnite vedľa cestu alebo loď",
  "ask.found_road_or_ship": "{names} umiestňuje cestu alebo loď",
  "ask.coast.soon":
    "Postavte {piece, select, city {mesto} other {dedinu}} ({round}/{rounds}). Jedna zo stavieb musí byť na pobreží",
  "ask.coast.now":
    "Postavte {piece, select, city {mesto} other {dedinu}} na pobreží: jedna zo stavieb tam byť musí",
  "ask.found.road": "Umiestnite vedľa cestu",
  "ask.found.ship": "Umiestnite vedľa loď",
  "ask.found.ship.coast": "Umiestnite loď: stavba na pobreží začína s loďou",
  "ask.free.road": "Umiestnite cestu zadarmo (zostáva: {left})",
  "ask.free.ship": "Umiestnite loď zadarmo (zostáva: {left})",
  "ask.free_road_or_ship.mine":
    "Umiestnite zadarmo {left, plural, one {cestu alebo loď} few {# cesty alebo lode} other {# ciest alebo lodí}}",
  "ask.free_road_or_ship": "{names} umiestňuje zadarmo cesty alebo lode",
  "ask.place.move_ship": "Vyberte loď, ktorú presuniete",
  "ask.move_ship.mine": "Vyberte, kam loď popláva",
  "ask.move_ship": "{names} presúva loď",
  "ask.move_pirate.mine": "Presuňte piráta",
  "ask.move_pirate": "{names} presúva piráta",
  "ask.move_robber_or_pirate.mine": "Presuňte zlodeja (súš) alebo piráta (more)",
  "ask.move_robber_or_pirate": "{names} presúva zlodeja alebo piráta",
  "choice.ship": "Loď",
  "choice.place_ship": "Loď",
  "choice.move_ship": "Presun lode",
  "choice.pirate": "Pirát",
  "reason.no_loose_ship":
    "Žiadna loď sa nedá presunúť. Musí byť na voľnom konci trasy, mimo dosahu piráta a nesmie byť postavená v tomto ťahu.",

  "key.ships": "Lode sú cesty na mori. Raz za ťah môžete jednu presunúť z konca trasy.",
  "key.fog": "Doveďte k hmle loď alebo cestu a uvidíte, čo skrýva.",
  "key.island": "Za osídlenie nového ostrova sú body navyše.",
  "key.pirate": "Pirát okráda a zadržiava lode okolo seba.",

  "event.pirate_moved": "{seat} presúva piráta",
  "event.discovered": "{seat} objavuje políčko {terrain}",
  "event.discovered.number": "{seat} objavuje krajinu {terrain} {number}",
  "event.numbered": "{seat} ťahá číslo {number} pre krajinu {ground}",
  "event.island_settled":
    "{seat} osídľuje nový ostrov a získava {points, plural, one {# bod} few {# body} other {# bodov}} navyše",

  "card.knight.text.pirate":
    "Presuňte zlodeja alebo piráta a ukradnite kartu. Počíta sa do Najväčšieho vojska.",
  "card.road_building.text.ships": "Postavte zadarmo dve cesty, dve lode alebo cestu a loď.",
  "rules.cost.ship": "Rozširuje vašu sieť po vode",
  "rules.cost.settlement.ships":
    "1 bod. Pri vašej ceste alebo lodi, nikdy nie hneď vedľa inej stavby",
  "rules.ships": "Lode",
  "rules.ships.coast": "Aspoň jedna z vašich počiatočných stavieb musí stáť na pobreží.",
  "rules.ships.with_ship": "K počiatočnej stavbe na pobreží patrí loď, nie cesta.",
  "rules.fog": "Hmla",
  "rules.islands": "Nové ostrovy",
  "rules.islands.bonus":
    "Za svoju prvú dedinu na každom ostrove, kde ste nezačínali, získate {steps, plural, one {{first, plural, one {# bod} few {# body} other {# bodov}} navyše} few {body navyše (postupne {bonus})} other {body navyše (postupne {bonus})}}, aj keď tam už niekto bol pred vami.",
  "key.regions": "Za prvú dedinu vnútri každej čiarkovanej hranice sú body navyše.",
  "rules.islands.bonus.regions":
    "Každú oblasť vymedzuje čiarkovaná hranica. Za svoju prvú dedinu v každej oblasti, kde nezačínate, získate {steps, plural, one {{first, plural, one {# bod} few {# body} other {# bodov}} navyše} few {body navyše (postupne {bonus})} other {body navyše (postupne {bonus})}}, aj keď tam už niekto sídli. Celá pevnina v oblasti sa počíta ako jeden ostrov.",
  "event.island_settled.regions":
    "{seat} osídľuje novú oblasť a získava {points, plural, one {# bod} few {# body} other {# bodov}} navyše",
  "fault.not_regions": "{name} je zoznam oblastí, z ktorých každá je zoznam políčok, nie {given}.",
  "fault.two_regions": "{at} patrí do dvoch oblastí.",

  "explain.fog": "Hmla. Doveďte k nej loď alebo cestu a uvidíte, čo skrýva.",
  "explain.ship": "Loď: cesta na mori. Tú z voľného konca trasy možno raz za ťah presunúť.",
  "explain.pirate":
    "Pirát. Žiadna loď k nemu nepripláva ani od neho neodpláva, kým ho nezaženie sedmička alebo rytier.",

  "reason.needs_coast": "Jedna z vašich počiatočných stavieb musí stáť na pobreží.",
  "reason.needs_ship": "K počiatočnej stavbe na pobreží patrí loď.",
  "reason.not_sea": "Pirát sa drží na objavenom mori.",
  "reason.pirate_near": "K pirátovi žiadna loď nepripláva ani od neho neodpláva.",
  "reason.one_ship_move": "V tomto ťahu ste už loď presunuli.",
  "reason.not_your_ship": "Tam nemáte loď.",
  "reason.just_built": "Loď nemožno presunúť v ťahu, v ktorom bola postavená.",
  "reason.not_open": "Presunúť možno len loď z voľného konca otvorenej trasy.",
  "reason.no_berth": "Táto loď nemá kam odplávať.",
  "reason.no_waterway": "Pre loď nie je voľné miesto.",
  "reason.ship_unconnected": "Loď musí nadväzovať na vašu loď alebo stavbu.",
  "reason.ship_cut_off": "Lodná trasa nemôže pokračovať cez figúrku iného hráča.",
  "advice.ship": "Postaviť loď: {place}",
  "advice.pirate": "Presunúť piráta na označené miesto na mori",
  "advice.move.ship": "Zdvihnúť svoju loď ({place}). Kam s ňou, poradí ďalšia rada",
  "advice.move.move_ship": "Položiť loď: {place}",
  "fault.pirate_off": "Štart piráta vyžaduje pirate = true v časti [rules].",

  "why.pirate": "Pirát zostane ďalej od vašich lodí.",

  "why.new_island": "Získate odmenu za novú zem.",

  "why.longest_trade_route": "Viac vám to pomôže v boji o Najdlhšiu obchodnú cestu.",
} satisfies Translation<typeof english>;
