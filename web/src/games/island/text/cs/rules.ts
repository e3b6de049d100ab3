import type { Translation } from "../../../../shared/text/keys";
import type { text as english } from "../en/rules";

export const text = {
  "rules.goal": "Dosáhněte ve svém tahu {target} bodů dřív než ostatní.",
  "rules.costs": "Stavební náklady",
  "rules.cost.road": "Prodlužuje vaši síť",
  "rules.cost.settlement": "1 bod. U vaší silnice, nikdy hned vedle jiné vesnice či města",
  "rules.cost.city": "2 body. Nahradí vesnici a vynáší dvakrát tolik",
  "rules.cost.development_card": "Akční karta tažená naslepo",
  "rules.options": "Nastavení hry",
  "rules.strict": "Nejprve obchodujte a teprve pak stavte: prvním nákupem obchodování končí.",
  "rules.no_route": "O nejdelší cestu se nehraje.",
  "rules.no_trades": "U tohoto stolu spolu hráči neobchodují.",
  "rules.cards": "Akční karty",

  "card.knight.text": "Přemístěte zloděje a ukradněte kartu. Počítá se do Největšího vojska.",
  "card.road_building.text": "Postavte zdarma dvě silnice.",
  "card.year_of_plenty.text": "Vezměte si z banku dvě libovolné suroviny.",
  "card.monopoly.text": "Zvolte surovinu. Ostatní vám musí vydat všechny její karty.",
  "card.victory_point.text": "Má hodnotu 1 bodu. Započítá se sama a až do konce hry zůstane tajná.",

  "key.barren": "Rozpukaná země je neúrodná a nikdy nic nevynáší.",
  "key.title": "Na plánu",
  "rules.gold": "Zlato",

  "card.quoted": "Na kartě stojí: „{text}“",
} satisfies Translation<typeof english>;
