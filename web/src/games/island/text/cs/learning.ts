import { goodAsObject } from "../../../../shared/text/cs/grammar";
import type { Translation } from "../../../../shared/text/keys";
import type { text as english } from "../en/learning";

const GOOD = goodAsObject("good");
const BY =
  "{by, select, road {Se silnicí na tomto místě} other {S vesnicí či městem v tomto přístavu}}";

export const text = {
  "advice.offer": "Nabídnout {give} za {get}",
  "advice.counter": "Protinabídka: dát {give} za {get}",
  "advice.bank": "Vyměnit s bankem {give} za {get}",
  "advice.accept": "Přijmout, co nabízí {name}",
  "advice.decline": "Odmítnout, co nabízí {name}",
  "advice.confirm": "Potvrdit obchod, který přijímá {name}",
  "advice.withdraw": "Stáhnout svou nabídku",
  "advice.terms": "{move}: dát {give} za {get}",
  "advice.roll": "Hodit kostkami",
  "advice.end": "Ukončit tah",
  "advice.end.special_build": "Nic dalšího nestavět",
  "advice.done.bank_run": "Dál už neměnit",
  "advice.road": "Postavit silnici: {place}",
  "advice.settlement": "Postavit vesnici: {place}",
  "advice.city": "Postavit město: {place}",
  "advice.buy": "Koupit akční kartu",
  "advice.play": "Zahrát kartu {thing}",
  "advice.discard": "Odevzdat {cards}",
  "advice.robber": "Přemístit zloděje na krajinu: {place}",
  "advice.rob": "Ukrást kartu: ať o ni přijde {name}",
  "advice.take": "Vzít si z banku {cards}",
  "advice.take.take_from_hand": "Vzít si {cards} z karet, které ukazuje {name}",
  "advice.give": "Dát kartu: ať {name} dostane {cards}",
  "advice.name": "Žádat ode všech: {thing}",
  "advice.open_sea": "volné moře",

  "guide.start": "Poprvé? Zahrajte si s průvodcem",
  "guide.title": "Průvodce",
  "guide.show": "Ukázat dobrý tah",
  "guide.stop": "Ukončit průvodce",
  "guide.found_settlement.1":
    "Vítejte! Hraje se do {target} bodů. Postavte vesnici na křižovatku: má výnosy z krajin kolem. Čím víc teček pod číslem, tím častěji padá.",
  "guide.found_settlement.2":
    "Druhá vesnice vynáší hned: kartu za každou krajinu kolem. Hledejte suroviny, které té první chybějí.",
  "guide.found_road":
    "Veďte silnici k volné křižovatce, kterou chcete osídlit příště. Vesnice od sebe musí být aspoň na dvě silnice daleko.",
  "guide.founding":
    "Každý umístí vesnici a silnici, potom v opačném pořadí znovu. Zatím klepněte na cokoli na plánu a dozvíte se, k čemu to je.",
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
  "guide.end": "Teď už nic nekoupíte, ukončete tedy tah. Ceny najdete v „Jak se hraje“.",
  "guide.play_card":
    "Máte kartu, kterou můžete zahrát. Klepnutím si ji přečtěte a zvolte Zahrát. Za tah smíte jednu.",
  "guide.answer_offer":
    "Někdo vám nabízí obchod. Přijměte, pokud vás přiblíží k nějaké stavbě. Klidně můžete i odmítnout.",
  "guide.discard":
    "Kdo má při sedmičce víc než 7 karet, přijde o polovinu. Nechte si ty, které potřebujete nejvíc.",
  "guide.move_robber":
    "Sedmička nic nevynáší a vy přemístíte zloděje. Zablokuje krajinu, vyberte proto dobré číslo soupeřů. Navíc ukradnete kartu.",
  "guide.move_robber.spared":
    "Po sedmičce přemístíte zloděje, který blokuje krajinu. Tady šetří všechny se 2 body, vyberte proto kteroukoli zvýrazněnou.",
  "guide.knight":
    "Váš Rytíř přemístí zloděje. Ten zablokuje krajinu, vyberte proto dobré číslo soupeřů. Navíc ukradnete kartu.",
  "guide.knight.spared":
    "Váš Rytíř přemístí zloděje, který blokuje krajinu. Tady šetří všechny se 2 body, vyberte proto kteroukoli zvýrazněnou.",
  "guide.free_road":
    "Vaše karta dává dvě silnice zdarma. Veďte je ke křižovatce, kterou chcete osídlit.",
  "guide.take":
    "Vaše karta dává dvě libovolné suroviny z banku. Vezměte si, co vám chybí na vesnici či město.",
  "guide.name_good":
    "Všichni vám vydají celou zásobu jedné suroviny. Zvolte tu, které v poslední době hodně padalo.",
  "guide.pick_victim": "Sídlí tam víc soupeřů. Obvykle se vyplatí okrást toho, kdo vede.",
  "guide.waiting.0":
    "Snažte se nemít víc než 7 karet. Jinak o polovinu přijdete, jakmile někdo hodí sedmičku.",
  "guide.waiting.1":
    "Výnosy máte i z hodů ostatních. Sledujte své karty a plánujte: vesnice stojí dřevo, jíl, vlnu a obilí.",
  "guide.waiting.2":
    "Vidíte, kdo má kolik bodů a karet. Klepnutím na jméno zjistíte, za co body jsou.",
  "guide.farewell":
    "A to je celé: stavte, dokud nezískáte {target} bodů. Rady i pravidla zůstávají po ruce, průvodce tedy můžete zavřít.",

  "board.row": "Řada {row}: {lands}",
  "board.unowned": "Bez majitele",
  "explain.owned": "{name} · {text}",
  "explain.land": `Tato krajina ({land}) vynáší ${GOOD}: vesnici jednu kartu, městu dvě.`,
  "explain.odds": "Číslo {number} padá v průměru {ways}× za 36 hodů.",
  "explain.unnumbered": "Tato krajina ({land}) nemá číslo, a tak nic nevynáší.",
  "explain.robbed": "Dokud tu stojí zloděj, nevynáší nic.",
  "explain.desert": "Poušť nic nevynáší.",
  "explain.gold": "Zlatá řeka vynáší suroviny podle vaší volby: vesnici jednu, městu dvě.",
  "explain.harbour": `${BY} měníte ${GOOD} s bankem v kurzu {rate}:1.`,
  "explain.harbour.any": `${BY} měníte s bankem cokoli v kurzu {rate}:1.`,
  "explain.road": "Silnice. Vede k novým místům pro vesnice a počítá se do nejdelší cesty.",
  "explain.road.no_route": "Silnice. Vede k novým místům pro vesnice.",
  "explain.settlement": "Vesnice. Má hodnotu 1 bodu a vynáší kartu z každé sousední krajiny.",
  "explain.city": "Město. Má hodnotu 2 bodů a vynáší dvě karty z každé sousední krajiny.",
  "explain.robber": "Zloděj. Tato krajina nic nevynáší, dokud ho nepřemístí sedmička nebo rytíř.",
  "explain.good": "Karty: {good}. {uses, select, none {} other {Využití: {uses}.}}",
  "explain.bank": "Zásoba v banku: {cards}.",
} satisfies Translation<typeof english>;
