import type { Translation } from "../../../../shared/text/keys";
import type { text as english } from "../en/rules";

export const text = {
  "rules.goal":
    "Vyhráte, ak vo svojom ťahu dosiahnete {target, plural, one {# bod} few {# body} other {# bodov}} skôr než ostatní.",
  "rules.costs": "Ceny",
  "rules.cost.road": "Rozširuje vašu sieť ciest",
  "rules.cost.settlement": "1 bod. Pri vašej ceste, nikdy nie hneď vedľa inej stavby",
  "rules.cost.city": "2 body. Nahradí dedinu a vynáša dvojnásobne",
  "rules.cost.development_card": "Akčná karta, ťahá sa naslepo",
  "rules.options": "Nastavenia hry",
  "rules.strict": "Najprv obchodujte a až potom stavajte: prvým nákupom sa obchodovanie končí.",
  "rules.no_route": "O najdlhšiu cestu sa nehrá.",
  "rules.no_trades": "Pri tomto stole spolu hráči neobchodujú.",
  "rules.cards": "Akčné karty",

  "card.knight.text": "Presuňte zlodeja a ukradnite kartu. Počíta sa do Najväčšieho vojska.",
  "card.road_building.text": "Postavte zadarmo dve cesty.",
  "card.year_of_plenty.text": "Vezmite si z banku dve ľubovoľné suroviny.",
  "card.monopoly.text": "Určte surovinu. Súperi vám musia odovzdať všetky jej karty.",
  "card.victory_point.text": "Má hodnotu 1 bodu. Započíta sa sama a až do konca ostáva utajená.",

  "key.barren": "Popukaná zem je neúrodná a nikdy nič nevynáša.",
  "key.title": "Na pláne",
  "rules.gold": "Zlato",

  "card.quoted": "Na karte stojí: „{text}“",
} satisfies Translation<typeof english>;
