import type { Translation } from "../../../../shared/text/keys";
import type { text as english } from "../en/rules";

export const text = {
  "rules.title": "Ako sa hrá",
  "rules.goal":
    "Vyhráte, ak vo svojom ťahu dosiahnete {target, plural, one {# bod} few {# body} other {# bodov}} skôr než ostatní.",
  "rules.costs": "Ceny",
  "rules.cost.road": "Rozširuje vašu sieť ciest",
  "rules.cost.settlement": "1 bod. Pri vašej ceste, nikdy nie hneď vedľa inej stavby",
  "rules.cost.city": "2 body. Nahradí dedinu a vynáša dvojnásobne",
  "rules.cost.development_card": "Akčná karta, ťahá sa naslepo",
  "rules.table": "Pri tomto stole",
  "rules.turn": "Priebeh ťahu",
  "rules.turn.text":
    "Hoďte kockami. Každá krajina s hodeným číslom vynesie jednu kartu každej dedine na svojich rohoch a dve každému mestu. Bodky pod číslom ukazujú, ako často padá.",
  "rules.turn.free": "Potom môžete ľubovoľne obchodovať a stavať.",
  "rules.turn.strict": "Potom obchodujte a až potom stavajte: prvým nákupom sa obchodovanie končí.",
  "rules.trade": "Obchod",
  "rules.trade.players": "S tým, kto je na ťahu, si môžete vymeniť karty tak, ako sa dohodnete.",
  "rules.trade.no_players": "Pri tomto stole spolu hráči neobchodujú.",
  "rules.trade.bank": "Bank dá 1 kartu za 4 rovnaké.",
  "rules.trade.harbours": "So stavbou v prístave stačia 3, prípadne 2 karty zobrazenej suroviny.",
  "rules.seven": "Sedmička",
  "rules.seven.text":
    "Krajiny nič nevynášajú a kto má viac ako {limit, plural, one {# kartu} few {# karty} other {# kariet}}, polovicu odhodí. Hráč na ťahu presunie zlodeja, čím zablokuje výnos danej krajiny, a ukradne kartu niekomu, kto pri nej má stavbu.",
  "rules.awards": "Ocenenia",
  "rules.awards.text":
    "Najdlhšia cesta (aspoň 5 ciest za sebou) a Najväčšie vojsko (aspoň 3 rytieri) majú hodnotu po 2 body, kým vás niekto neprekoná.",
  "rules.awards.text.no_route":
    "Najväčšie vojsko (aspoň 3 rytieri) má hodnotu 2 bodov, kým vás niekto neprekoná. O najdlhšiu cestu sa nehrá.",
  "rules.cards": "Akčné karty",
  "rules.cards.text":
    "Za ťah smiete zahrať jednu, aj pred hodom, nie však v ťahu, v ktorom ste ju kúpili.",

  "card.knight.text": "Presuňte zlodeja a ukradnite kartu. Počíta sa do Najväčšieho vojska.",
  "card.road_building.text": "Postavte zadarmo dve cesty.",
  "card.year_of_plenty.text": "Vezmite si z banku dve ľubovoľné suroviny.",
  "card.monopoly.text": "Určte surovinu. Súperi vám musia odovzdať všetky jej karty.",
  "card.victory_point.text": "Má hodnotu 1 bodu. Započíta sa sama a až do konca ostáva utajená.",

  "key.barren": "Popukaná zem je neúrodná a nikdy nič nevynáša.",
  "key.title": "Na pláne",
  "rules.gold": "Zlato",
  "rules.gold.pays": "Zlatá rieka vynáša suroviny podľa vášho výberu: dedine jednu, mestu dve.",

  "card.quoted": "Na karte stojí: „{text}“",
} satisfies Translation<typeof english>;
