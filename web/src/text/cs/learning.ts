import { cards, goodAsObject } from "./grammar";

const GOOD = goodAsObject("good");
const BY =
  "{by, select, road {Se silnicí na tomto místě} other {S vesnicí či městem v tomto přístavu}}";

/** Hints, the guided first game, and what things say when they are tapped. */
export const learning = {
  "hint.title": "Rada",
  "hint.thinking": "Expert přemýšlí…",
  "hint.heading": "Expert radí",
  "hint.follow": "Provést",
  "hint.choose": "Vybrat",
  "hint.offer": "Nabídka – dát: {give}, získat: {get}",
  "hint.counter": "Protinabídka – dát: {give}, získat: {get}",
  "hint.bank": "Obchod s bankem – dát: {give}, získat: {get}",
  "hint.play": "Zahrát kartu {card}",
  "hint.use": "Ať pomůže {helper}",
  "hint.redeem": "Ať vám prokážou přízeň {guild}",
  "hint.set_dice": "Nastavit na kostkách {dice}",
  "hint.choice.rob": "Okrást soupeře",
  "hint.choice.flip": "Nechat si pomocníka",
  "hint.choice.development_card": "Koupit akční kartu",
  "hint.cards.swap.deck": `Vyměnit ${cards("count")} s balíčkem`,
  "hint.cards.swap.market": `Vyměnit ${cards("count")} na trhu`,
  "hint.cards.swap.player": `Vytáhnout soupeři ${cards("count")} ({name})`,
  "hint.cards.browse": "Využít Knihovnu proti soupeři ({name})",
  "hint.cards.levy": "Využít Kupecký cech proti soupeři ({name})",
  "hint.cards.take": `Vzít ${GOOD}`,
  "hint.cards.give": `Dát ${GOOD}`,
  "hint.cards.discard": `Odhodit ${GOOD}`,
  "hint.cards.build": "{card}, platba: {cards}",

  "guide.start": "Poprvé? Zahrajte si s průvodcem",
  "guide.title": "Průvodce",
  "guide.show": "Ukázat dobrý tah",
  "guide.stop": "Ukončit průvodce",
  "guide.found_settlement.1":
    "Vítejte! Vyhrává ten, kdo první získá {target} bodů. Postavte vesnici na křižovatku: výnosy má z krajin, kterých se dotýká. Čím víc teček je pod číslem, tím častěji padá.",
  "guide.found_settlement.2":
    "Druhá vesnice vynáší hned: kartu za každou krajinu kolem. Hledejte suroviny, které té první chybějí.",
  "guide.found_road":
    "Veďte silnici k volné křižovatce, kterou chcete osídlit příště. Vesnice od sebe musí být aspoň na dvě silnice daleko.",
  "guide.founding":
    "Každý umístí vesnici a silnici, potom v opačném pořadí ještě jednou. Zatím můžete klepnout na krajinu, přístav či figurku a dozvíte se, k čemu je.",
  "guide.roll":
    "Tah začíná hodem. Každá krajina s hozeným číslem dá suroviny všem, kdo sídlí na jejích rozích.",
  "guide.buy.road":
    "Máte na silnici. Silnice vedou k novým místům pro vesnice a nejdelší cesta z aspoň pěti úseků přináší 2 body.",
  "guide.buy.settlement":
    "Máte na vesnici! Přinese bod a výnosy z dalších krajin. Klepněte na tlačítko Vesnice a pak na místo.",
  "guide.buy.city": "Máte na město. Nahradí vesnici, má hodnotu 2 bodů a vynáší dvakrát tolik.",
  "guide.buy.development_card":
    "Máte na akční kartu: rytíře, který přemístí zloděje, jednorázovou výhodu, nebo skrytý bod. Můžete ale také šetřit na město.",
  "guide.trade":
    "Chybí vám karta? Přes tlačítko Obchod o ni požádáte ostatní, nebo za ni dáte banku 4 stejné. Jinak ukončete tah.",
  "guide.trading":
    "Vyberte, co dáte a co chcete. Ostatní mohou přijmout, odmítnout, nebo smlouvat. Bank souhlasí vždy, ale ve svém kurzu.",
  "guide.offered": "Ostatní vaši nabídku zvažují. Pokud ji někdo přijme, obchod potvrďte.",
  "guide.end":
    "Na každém tlačítku je cena a karty, které vám chybějí, jsou vybledlé. Teď už nic nekoupíte, ukončete tedy tah.",
  "guide.answer_offer":
    "Někdo vám nabízí obchod. Přijměte, pokud vás přiblíží k nějaké stavbě. Klidně můžete i odmítnout.",
  "guide.discard":
    "Kdo má při sedmičce víc než 7 karet, přijde o polovinu. Nechte si ty, které potřebujete nejvíc.",
  "guide.move_robber":
    "Sedmička nikomu nic nevynáší a vy přemístíte zloděje. Jeho krajina přestane vynášet, vyberte proto soupeřovo dobré číslo. Navíc ukradnete kartu.",
  "guide.move_robber.spared":
    "Sedmička nic nevynáší a vy přemístíte zloděje, který blokuje krajinu. V této hře šetří hráče se 2 body, vyberte proto kteroukoli zvýrazněnou.",
  "guide.pick_victim": "Sídlí tam víc soupeřů. Obvykle se vyplatí okrást toho, kdo vede.",
  "guide.waiting.0":
    "Snažte se nemít víc než 7 karet. Jinak o polovinu přijdete, jakmile někdo hodí sedmičku.",
  "guide.waiting.1":
    "Výnosy máte i z hodů ostatních. Sledujte své karty a plánujte: vesnice stojí dřevo, jíl, vlnu a obilí.",
  "guide.waiting.2":
    "Panel každého hráče ukazuje jeho body a počet karet. Klepnutím zjistíte, za co body má.",
  "guide.farewell":
    "A to je celé: stavte, dokud nezískáte {target} bodů. Žárovka poradí, pod otazníkem jsou pravidla. Průvodce teď můžete zavřít.",

  "board.row": "Řada {row}: {lands}",
  "board.unowned": "Bez majitele",
  "piece.metropolis": "metropole",
  "piece.lair": "drak",
  "piece.treasure": "poklad",
  "piece.chit": "žeton Katanu",
  "explain.owned": "{name} · {text}",
  "explain.land": `Tato krajina ({land}) vynáší ${GOOD}: vesnici jednu kartu, městu dvě.`,
  "explain.commodity": `Město dostane jako druhou kartu ${GOOD}.`,
  "explain.odds": "Číslo {number} padá v průměru {ways}× za 36 hodů.",
  "explain.desert": "Poušť nic nevynáší.",
  "explain.gold": "Zlatá řeka vynáší suroviny podle vaší volby: vesnici jednu, městu dvě.",
  "explain.fog": "Mlha. Dorazte k ní lodí či silnicí a uvidíte, co skrývá.",
  "explain.dry": "Je vyschlá a do dokončení kanálu nic nevynáší.",
  "explain.undug": "Tudy povede kanál. Vykopou ho dva aktivní rytíři u této krajiny.",
  "explain.enchanted": "Toto je začarovaná země, kde putují rytíři a bojují s draky.",
  "explain.harbour": `${BY} měníte ${GOOD} s bankem v kurzu {rate}:1.`,
  "explain.harbour.any": `${BY} měníte s bankem cokoli v kurzu {rate}:1.`,
  "explain.road": "Silnice. Vede k novým místům pro vesnice a počítá se do nejdelší cesty.",
  "explain.ship": "Loď: silnice na moři. Tu na volném konci trasy lze jednou za tah přesunout.",
  "explain.settlement": "Vesnice. Má hodnotu 1 bodu a vynáší kartu z každé sousední krajiny.",
  "explain.city": "Město. Má hodnotu 2 bodů a vynáší dvě karty z každé sousední krajiny.",
  "explain.robber": "Zloděj. Tato krajina nic nevynáší, dokud ho nepřemístí sedmička nebo rytíř.",
  "explain.pirate":
    "Pirát. Žádná loď k němu nepřipluje ani od něj neodpluje, dokud ho nepřemístí sedmička nebo rytíř.",
  "explain.knight":
    "Rytíř o síle {level}. {active, select, true {Je aktivní: brání ostrov a může jednat.} other {Je neaktivní a bez aktivace nic nedělá.}}",
  "explain.wall": "Hradby. Jejich majitel udrží při sedmičce o 2 karty víc.",
  "explain.metropolis": "Metropole ({track}). Přidává 2 body a barbaři na ni nemohou.",
  "explain.merchant": "Obchodník. Má hodnotu 1 bodu a mění surovinu této krajiny v kurzu 2:1.",
  "explain.lair":
    "Drak {level, plural, =0 {se skrytou silou} other {o síle #}}. Aspoň stejně silný aktivní rytíř ho zabije a získá bod.",
  "explain.treasure": "Poklad. Získá ho první loď či silnice, která k němu dorazí.",
  "explain.chit": "Žeton Katanu za 1 bod. Získá ho ten, kdo k němu první dovede silnici.",
  "explain.town": "{name}, obec. Vesnice se stavějí jen v obcích.",
  "explain.canal_town":
    "{name}, obec u kanálu. Za spojení dvou takových silnicí je destička kanálu.",
  "explain.crossing": "{name}, křižovatka.",
  "explain.good": "Karty: {good}. {uses, select, none {} other {Využití: {uses}.}}",
  "explain.bank": "Zásoba v banku: {cards}.",
};
