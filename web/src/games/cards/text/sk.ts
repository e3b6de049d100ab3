import type { Translation } from "../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "card_game.name.road": "Cesta",
  "card_game.name.knight": "Rytier",
  "card_game.name.settlement": "Dedina",
  "card_game.name.city": "Mesto",
  "card_game.name.church": "Kostol",
  "card_game.name.citadel": "Citadela",
  "card_game.name.library": "Knižnica",
  "card_game.name.merchant_guild": "Kupecký cech",
  "card_game.name.town_hall": "Radnica",
  "card_game.name.university": "Univerzita",
  "card_game.piece.road": "cestu",
  "card_game.piece.knight": "rytiera",
  "card_game.piece.settlement": "dedinu",
  "card_game.piece.city": "mesto",
  "card_game.piece.church": "Kostol",
  "card_game.piece.citadel": "Citadelu",
  "card_game.piece.library": "Knižnicu",
  "card_game.piece.merchant_guild": "Kupecký cech",
  "card_game.piece.town_hall": "Radnicu",
  "card_game.piece.university": "Univerzitu",

  "card_game.short.back": "Strana B: jeden bod.",
  "card_game.short.road": "A: výmena\nB: bod",
  "card_game.short.knight": "A: +1 karta\nB: bod",
  "card_game.short.settlement": "Môže vyrásť na mesto.",
  "card_game.short.city": "Spustí udalosť.",
  "card_game.short.church": "Chráni prvého rytiera.",
  "card_game.short.citadel": "Chráni prvé tri cesty.",
  "card_game.short.library": "Výber zo súperovej ruky.",
  "card_game.short.merchant_guild": "Karta od toho, kto vedie.",
  "card_game.short.town_hall": "Dáva štyri body.",
  "card_game.short.university": "Jedna stavba o kartu lacnejšia.",
  "card_game.long.road":
    "Cesty vykladáte striedavo stranou A a stranou B nahor. Za každú stranu A smiete v ťahu vymeniť jednu kartu. Každá strana B má hodnotu 1 bodu.",
  "card_game.long.knight":
    "Rytierov vykladáte striedavo stranou A a stranou B nahor. Za každú stranu A si v ťahu doberáte o kartu viac. Každá strana B má hodnotu 1 bodu.",
  "card_game.long.settlement":
    "Má hodnotu 1 bodu a môže sa stať mestom. V hre aspoň troch hráčov smiete po jej postavení otočiť kartu osudu.",
  "card_game.long.city":
    "Otočíte jednu svoju dedinu a namiesto 1 bodu máte 2. Na rube je udalosť: po Prepade zbojníkov smie mať každý najviac {limit, plural, one {# kartu} few {# karty} other {# kariet}}, Jarmok obmení trh.",
  "card_game.long.church":
    "Prekryje jedno vaše mesto a namiesto 2 bodov dáva 3. Nikto vám nemôže vziať prvého rytiera.",
  "card_game.long.citadel":
    "Prekryje jedno vaše mesto a namiesto 2 bodov dáva 3. Nikto vám nemôže vziať prvé tri cesty.",
  "card_game.long.library":
    "Prekryje jedno vaše mesto a namiesto 2 bodov dáva 3. Raz za ťah pri výmene so súperom uvidíte jeho karty a jednu si vyberiete. Použijete ju ťuknutím na súpera.",
  "card_game.long.merchant_guild":
    "Prekryje jedno vaše mesto a namiesto 2 bodov dáva 3. Raz za ťah si naslepo a bez náhrady vezmete kartu od súpera, ktorý má aspoň toľko bodov ako vy. Použijete ho ťuknutím na súpera.",
  "card_game.long.town_hall":
    "Prekryje jedno vaše mesto a namiesto 2 bodov dáva 4. Nemá žiadnu schopnosť.",
  "card_game.long.university":
    "Prekryje jedno vaše mesto a namiesto 2 bodov dáva 3. Raz za ťah vás jedna stavba stojí o kartu menej. Ktorú, to si vyberiete pri platení.",
  "card_game.events_left":
    "Ešte neodhalené: {brigand_attack, plural, one {# Prepad} few {# Prepady} other {# Prepadov}} zbojníkov a {market_day, plural, one {# Jarmok} few {# Jarmoky} other {# Jarmokov}}.",
  "card_game.protected": "Táto karta je chránená: nikto ju nemôže vziať.",
  "card_game.takes_from": "Kôpka je prázdna, takže o túto kartu príde {name}.",

  "card_game.deck": "Balíček",
  "card_game.deck.label": "Balíček: {count, plural, one {# karta} few {# karty} other {# kariet}}",
  "card_game.discards": "Odhodené",
  "card_game.discards.label":
    "Odhodené: {count, plural, one {# karta} few {# karty} other {# kariet}}",
  "card_game.discards.help": "Keď sa balíček minie, z týchto kariet sa zamieša nový.",
  "card_game.market": "Trh",
  "card_game.destiny": "Osud",
  "card_game.destiny.label":
    "Osud: {clockwise, select, true {v smere hodinových ručičiek} other {proti smeru hodinových ručičiek}}",
  "card_game.destiny.help":
    "Keď sa kôpka ciest alebo rytierov minie, beriete kartu najbližšiemu hráčovi v tomto smere, ktorý má nejakú nechránenú. Poradie ťahov sa nikdy nemení.",
  "card_game.supply": "Karty stavieb",
  "card_game.pool.label": "{name} za {cost}",
  "card_game.pool.left": "ešte {count}",
  "card_game.pool.from": "dá {name}",
  "card_game.pool.open": "Môžete postaviť",
  "card_game.pool.build": "Postaviť",
  "card_game.pool.dear": "3 za 1",

  "card_game.laid":
    "{name}{side, select, none {} other {, strana {side}}}{safe, select, true {, pod ochranou} other {}}",
  "card_game.standing":
    "{points, plural, one {# bod} few {# body} other {# bodov}}, v ruke {hand_size, plural, one {# karta} few {# karty} other {# kariet}}. Za ťah vymieňa {exchanges} a doberá {draws}.",
  "card_game.exchanges": "Výmeny za ťah",
  "card_game.draws": "Dobrané karty za ťah",
  "card_game.player.trade": "Vymeniť",
  "card_game.hand.new": "nová",
  "card_game.hand.pulled": "získaná",
  "card_game.hand.picked": "Vybrané: {good} ×{count}",
  "card_game.hand.empty": "Nemáte žiadne karty.",
  "card_game.browsed": "Čo drží {name}",

  "card_game.steps": "Priebeh ťahu",
  "card_game.step.trade": "{count, plural, =0 {Výmena} other {Výmena · ešte #}}",
  "card_game.step.build": "Stavba",
  "card_game.step.draw": "Dobrať {count}",
  "card_game.ask.trade": "{name} vymieňa karty",
  "card_game.ask.trade.mine":
    "{market, select, true {Meňte s trhom, balíčkom či súperom alebo stavajte} other {Ťuknite na balíček a meňte, alebo stavajte}}",
  "card_game.ask.build": "{name} stavia",
  "card_game.ask.build.mine": "Postavte zvýraznenú kartu alebo doberajte",
  "card_game.ask.levy.mine": "Váš cech ešte môže vziať kartu: ťuknite na súpera",
  "card_game.ask.end.mine": "Nie je čo stavať: doberte si karty",
  "card_game.ask.ending": "Ešte môžete postaviť {piece}. Ukončiť ťah?",
  "card_game.ask.ending.levy": "Cech ešte môže vziať kartu. Ukončiť ťah?",
  "card_game.ask.discard": "{name} vymieňa s balíčkom",
  "card_game.ask.discard.mine":
    "Vyberte {count, plural, one {kartu} few {# karty} other {# kariet}} na odhodenie",
  "card_game.ask.brigands": "{name} odovzdáva karty zbojníkom",
  "card_game.ask.brigands.mine":
    "Zbojníci! Odhoďte {count, plural, one {kartu} few {# karty} other {# kariet}}, necháte si {limit}",
  "card_game.ask.take_from_market": "{name} je na trhu",
  "card_game.ask.take_from_market.mine":
    "Vyberte si z trhu {count, plural, one {kartu} few {# karty} other {# kariet}}",
  "card_game.ask.give_to_market": "{name} je na trhu",
  "card_game.ask.give_to_market.mine":
    "Nechajte na trhu {count, plural, one {kartu} few {# karty} other {# kariet}}",
  "card_game.ask.give_back": "{name} vyberá, čo dostane {other}",
  "card_game.ask.give_back.mine":
    "{other} vám dáva {cards}. Vyberte {count, plural, one {kartu} few {# karty} other {# kariet}} na oplátku",
  "card_game.ask.give_back.more":
    "{other} čaká, kým vrátite {count, plural, one {kartu} few {# karty} other {# kariet}}",
  "card_game.ask.browse": "{name} si prezerá, čo drží {other}",
  "card_game.ask.browse.mine": "{other} ukazuje karty: jednu si vyberte",
  "card_game.ask.destiny": "{name} môže otočiť kartu osudu",
  "card_game.ask.destiny.mine":
    "Osud ide {clockwise, select, true {v smere hodinových ručičiek} other {proti smeru hodinových ručičiek}}. Otočiť?",
  "card_game.draft.deck":
    "Vyberte {room, plural, one {svoju kartu} few {až # svoje karty} other {až # svojich kariet}} na výmenu s balíčkom",
  "card_game.draft.give":
    "Za {take} dajte {count, plural, one {svoju kartu} few {# svoje karty} other {# svojich kariet}}",
  "card_game.draft.take": "Za {give} si z trhu vyberte ešte {count}",
  "card_game.draft.partner":
    "Dávate {give}: ťuknite na {market, select, true {kartu na trhu alebo na balíček} other {balíček}}",
  "card_game.draft.ready": "Dáte {give} a dostanete {take}",
  "card_game.confirm.swap": "Vymeniť",
  "card_game.confirm.discard": "Odhodiť {picked}/{count}",
  "card_game.confirm.brigands": "Odhodiť {picked}/{count}",
  "card_game.confirm.take_from_market": "Vziať {picked}/{count}",
  "card_game.confirm.give_to_market": "Dať {picked}/{count}",
  "card_game.confirm.give_back": "Vrátiť {picked}/{count}",
  "card_game.confirm.browse": "Vziať",
  "card_game.button.end": "Dobrať {count} a skončiť",
  "card_game.end.anyway": "Áno, ukončiť",
  "card_game.end.not": "Hrať ďalej",
  "card_game.button.flip": "Otočiť",
  "card_game.button.done": "Nechať",
  "card_game.unfinished": "Najprv vyberte karty.",
  "card_game.not_now": "Najprv dokončite, čo ste začali.",
  "card_game.not_my_turn": "Vymieňať môžete vo svojom ťahu.",

  "card_game.deal.swap_player":
    "Potiahnuť {count, plural, one {# kartu} few {# karty} other {# kariet}}",
  "card_game.deal.swap_player.help":
    "Ťaháte naslepo a potom vrátite rovnaký počet kariet podľa svojho výberu. Nedá sa to vziať späť.",
  "card_game.deal.browse": "Knižnica: pozrieť karty",
  "card_game.deal.browse.help": "Jednu kartu si vyberiete a jednu vrátite. Stojí to jednu výmenu.",
  "card_game.deal.levy": "Cech: vziať kartu",
  "card_game.deal.levy.help": "Ťaháte naslepo a nič nevraciate. Nestojí to žiadnu výmenu.",

  "card_game.pay.ways": "Spôsoby platby",
  "card_game.pay.plain": "Bežná cena",
  "card_game.pay.stand_in": "3 za 1: dáte {extra} za {saved}",
  "card_game.pay.discount": "Univerzita: ušetríte {saved}",
  "card_game.pay.both": "Univerzita a 3 za 1: dáte {extra} za {saved}",
  "card_game.pay.more":
    "{count, plural, one {Iný spôsob} few {# iné spôsoby} other {# iných spôsobov}} platby",
  "card_game.pay.spare": "Radšej nechať",
  "card_game.pay.held": "Máte {cards}",
  "card_game.pay.left": "Necháte si {cards}",
  "card_game.pay.nothing_left": "Miniete všetky svoje karty.",
  "card_game.pay.ends_trade":
    "Stavbou sa vymieňanie končí. Máte ešte {count, plural, one {# výmenu} few {# výmeny} other {# výmen}}.",
  "card_game.pay.choose": "Vyberte, čím zaplatíte",
  "card_game.pay.build": "Postaviť: {name}",

  "card_game.event.dealt": "Karty sú rozdané a trh vyložený",
  "card_game.event.turn_began": "{turn}. ťah · {seat}",
  "card_game.event.drew": "{taker} si doberá {cards}",
  "card_game.event.discarded": "{giver} odhadzuje {cards}",
  "card_game.event.took_from_market": "{taker} si berie z trhu {cards}",
  "card_game.event.took_from_market.returned": "{taker} si berie z trhu {cards} za {back}",
  "card_game.event.gave_to_market": "{giver} necháva na trhu {cards}",
  "card_game.event.pulled": "{taker} ťahá, {giver} prichádza o {cards}",
  "card_game.event.pulled.returned": "{taker} ťahá, {giver} prichádza o {cards} a dostáva {back}",
  "card_game.event.gave_back": "{giver} vracia {cards}, berie {taker}",
  "card_game.event.levied": "{taker} využíva cech, {giver} prichádza o {cards}",
  "card_game.event.hand_seen": "{seat} vďaka Knižnici vidí, čo drží {other}",
  "card_game.event.paid": "{giver} platí {cards}",
  "card_game.event.built": "{seat} stavia {piece} za {cards}",
  "card_game.event.built.other": "{other} stráca a {seat} preberá {piece} za {cards}",
  "card_game.event.city_event":
    "{event, select, market_day {Jarmok! Trh sa obmieňa} other {Prepad zbojníkov!}}",
  "card_game.event.stocked": "Trh teraz ponúka {cards}",
  "card_game.event.destiny_flipped":
    "Osud teraz ide {clockwise, select, true {v smere hodinových ručičiek} other {proti smeru hodinových ručičiek}}",
  "card_game.event.destiny_flipped.seat":
    "{seat} otáča osud: ide {clockwise, select, true {v smere hodinových ručičiek} other {proti smeru hodinových ručičiek}}",
  "card_game.event.reshuffled":
    "Z odhodených kariet je nový balíček ({size, plural, one {# karta} few {# karty} other {# kariet}})",
  "card_game.event.standstill_near":
    "Nikto sa neposúva. Ak do {rounds} kôl nikto neprekoná svoje najlepšie skóre, rozhodnú body",
  "card_game.event.standstill":
    "Už {rounds} kôl nikto neprekonal svoje najlepšie skóre, preto rozhodujú body",
  "card_game.event.won":
    "{seat} vyhráva s {points, plural, one {# bodom} few {# bodmi} other {# bodmi}}",
  "card_game.news.city_event":
    "{event, select, market_day {Jarmok! {seat} má nové mesto a trh sa obmieňa.} other {Prepad zbojníkov! {seat} ich láka novým mestom: každý si nechá najviac {limit, plural, one {# kartu} few {# karty} other {# kariet}}.}}",
  "card_game.news.destiny_flipped":
    "Zbojníci otočili osud: teraz ide {clockwise, select, true {v smere hodinových ručičiek} other {proti smeru hodinových ručičiek}}.",
  "card_game.news.destiny_flipped.seat":
    "{seat} otáča osud: teraz ide {clockwise, select, true {v smere hodinových ručičiek} other {proti smeru hodinových ručičiek}}.",
  "card_game.news.built": "{seat} vám berie {piece}!",
  "card_game.news.pulled": "{taker} vám ťahá z ruky {cards}.",
  "card_game.news.pulled.returned": "{taker} vám ťahá z ruky {cards} a dáva vám {back}",
  "card_game.news.levied": "{taker} vám vďaka cechu berie z ruky {cards}.",
  "card_game.news.hand_seen": "{seat} vďaka Knižnici vidí vaše karty.",

  "card_game.help.goal":
    "Dosiahnite vo svojom ťahu {target, plural, one {# bod} few {# body} other {# bodov}}. V ťahu najprv vymieňate, potom staviate a nakoniec doberáte. Ťuknutím na kartu stavby si ju prečítate.",
  "card_game.help.trade.title": "Výmena",
  "card_game.help.trade":
    "Za každú cestu na strane A smiete vymeniť jednu kartu. Ťuknite na kartu na trhu alebo na balíček a potom na svoju kartu. Alebo ťuknite na súpera, naslepo si od neho kartu potiahnite a ľubovoľnú mu vráťte. Bez cesty máte jednu výmenu, a to len s balíčkom.",
  "card_game.help.taking.title": "Cesty a rytieri menia majiteľov",
  "card_game.help.taking":
    "Vykladajú sa v poradí A, B, A, B a každá strana B je bod. Keď sa kôpka minie, beriete kartu {destiny, select, true {najbližšiemu súperovi v smere, ktorý ukazuje karta osudu} other {súperovi}}. Kartu označenú štítom vziať nemožno.",

  "reason.trade_over": "Stavbou sa vymieňanie končí.",
  "reason.no_exchanges": "V tomto ťahu už nemáte dosť výmen.",
  "reason.deck_only": "Bez cesty smiete vymieňať len s balíčkom.",
  "reason.too_few_cards": "Na takú výmenu je málo kariet.",
  "reason.once_a_turn": "To ste už v tomto ťahu urobili.",
  "reason.no_expansion": "Túto budovu nemáte.",
  "reason.not_an_opponent": "Vyberte súpera.",
  "reason.not_ahead": "Musí to byť niekto, kto má kartu a aspoň toľko bodov ako vy.",
  "reason.no_discount": "Jedna karta chýba a zľavu nemáte.",
  "reason.no_such_card": "Taká karta na výber nie je.",
  "reason.none_left": "Tieto karty sa už minuli.",
  "reason.none_to_take": "Tieto karty sa minuli a žiadnemu súperovi takú vziať nemožno.",
  "reason.needs_settlement": "Nemáte dedinu, z ktorej by mohlo byť mesto.",
  "reason.needs_city": "Nemáte žiadne mesto bez budovy.",
  "reason.one_of_each": "Túto budovu už máte.",

  "hint.cards.swap.deck":
    "Vymeniť {count, plural, one {kartu} few {# karty} other {# kariet}} s balíčkom",
  "hint.cards.swap.market":
    "Vymeniť {count, plural, one {kartu} few {# karty} other {# kariet}} na trhu",
  "hint.cards.swap.player":
    "Potiahnuť {count, plural, one {kartu} few {# karty} other {# kariet}} z cudzej ruky: {name}",
  "hint.cards.browse": "Použiť Knižnicu: karty ukáže {name}",
  "hint.cards.levy": "Použiť Kupecký cech: kartu dá {name}",
  "hint.cards.take": "Vziať kartu {good}",
  "hint.cards.give": "Dať kartu {good}",
  "hint.cards.discard": "Odhodiť kartu {good}",
  "hint.cards.build": "{card} za {cards}",
} satisfies Translation<typeof english>;
