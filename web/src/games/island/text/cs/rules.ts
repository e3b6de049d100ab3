import type { Translation } from "../../../../shared/text/keys";
import type { text as english } from "../en/rules";

export const text = {
  "rules.title": "Jak se hraje",
  "rules.goal": "Dosáhněte ve svém tahu {target} bodů dřív než ostatní.",
  "rules.costs": "Stavební náklady",
  "rules.cost.road": "Prodlužuje vaši síť",
  "rules.cost.settlement": "1 bod. U vaší silnice, nikdy hned vedle jiné vesnice či města",
  "rules.cost.city": "2 body. Nahradí vesnici a vynáší dvakrát tolik",
  "rules.cost.development_card": "Akční karta tažená naslepo",
  "rules.table": "U tohoto stolu",
  "rules.turn": "Průběh tahu",
  "rules.turn.text":
    "Hoďte kostkami. Krajiny s hozeným číslem dají každé vesnici na svých rozích jednu kartu a každému městu dvě. Tečky pod číslem ukazují, jak často padá.",
  "rules.turn.free": "Potom obchodujte a stavte, kolik chcete.",
  "rules.turn.strict": "Potom obchodujte a teprve pak stavte: prvním nákupem obchodování končí.",
  "rules.trade": "Obchod",
  "rules.trade.players": "S tím, kdo je na tahu, můžete měnit karty, jak se dohodnete.",
  "rules.trade.no_players": "U tohoto stolu spolu hráči neobchodují.",
  "rules.trade.bank": "Bank dá 1 kartu za 4 stejné.",
  "rules.trade.harbours":
    "S vesnicí či městem v přístavu stačí 3 stejné, případně 2 karty vyobrazené suroviny.",
  "rules.seven": "Sedmička",
  "rules.seven.text":
    "Krajiny nic nevynášejí a každý, kdo má víc než {limit, plural, one {# kartu} few {# karty} other {# karet}}, polovinu odevzdá. Hráč na tahu přemístí zloděje, čímž zablokuje výnos krajiny, a ukradne kartu někomu, kdo u ní sídlí.",
  "rules.awards": "Speciální karty",
  "rules.awards.text":
    "Nejdelší obchodní cesta (aspoň 5 silnic za sebou) a Největší vojsko (aspoň 3 rytíři) vám přinášejí po 2 bodech, dokud vás někdo nepřekoná.",
  "rules.awards.text.no_route":
    "Největší vojsko (aspoň 3 rytíři) vám přináší 2 body, dokud vás někdo nepřekoná. O nejdelší cestu se nehraje.",
  "rules.cards": "Akční karty",
  "rules.cards.text": "Za tah smíte zahrát jednu, i před hodem, ale ne v tahu, kdy ji koupíte.",

  "card.knight.text": "Přemístěte zloděje a ukradněte kartu. Počítá se do Největšího vojska.",
  "card.road_building.text": "Postavte zdarma dvě silnice.",
  "card.year_of_plenty.text": "Vezměte si z banku dvě libovolné suroviny.",
  "card.monopoly.text": "Zvolte surovinu. Ostatní vám musí vydat všechny její karty.",
  "card.victory_point.text": "Má hodnotu 1 bodu. Započítá se sama a až do konce hry zůstane tajná.",

  "key.barren": "Rozpukaná země je neúrodná a nikdy nic nevynáší.",
  "key.title": "Na plánu",
  "rules.gold": "Zlato",
  "rules.gold.pays": "Zlatá řeka vynáší suroviny podle vaší volby: vesnici jednu, městu dvě.",

  "card.quoted": "Na kartě stojí: „{text}“",
} satisfies Translation<typeof english>;
