import type { Translation } from "../../../../shared/text/keys";
import type { text as english } from "../en/rules";

export const text = {
  "rules.title": "Jak grać",
  "rules.goal": "Wygrywasz, jeśli w swojej turze osiągniesz {target} pkt przed innymi.",
  "rules.costs": "Koszty budowy",
  "rules.cost.road": "Przedłuża twoją sieć",
  "rules.cost.settlement": "1 punkt. Przy twojej drodze, nigdy tuż obok innego budynku",
  "rules.cost.city": "2 punkty. Zastępuje osadę i daje dwa razy więcej",
  "rules.cost.development_card": "Karta rozwoju dobierana w ciemno",
  "rules.table": "Przy tym stole",
  "rules.turn": "Tura",
  "rules.turn.text":
    "Rzuć kośćmi. Każde pole z wyrzuconą liczbą daje po jednej karcie osadom na swoich rogach i po dwie miastom. Kropki pod liczbą pokazują, jak często ona wypada.",
  "rules.turn.free": "Potem handluj i buduj do woli.",
  "rules.turn.strict": "Potem handluj, a następnie buduj: pierwszy zakup kończy handel.",
  "rules.trade": "Handel",
  "rules.trade.players":
    "Z osobą, której tura trwa, możesz wymieniać karty na dowolnie uzgodnionych warunkach.",
  "rules.trade.no_players": "Przy tym stole nie ma handlu między graczami.",
  "rules.trade.bank": "Bank daje 1 kartę za 4 jednakowe.",
  "rules.trade.harbours":
    "Budynek w porcie obniża tę cenę do 3 kart albo do 2 kart pokazanego surowca.",
  "rules.seven": "Siódemka",
  "rules.seven.text":
    "Pola nic nie dają, a każdy, kto ma więcej kart niż {limit}, odrzuca połowę. Rzucający przestawia złodzieja, który blokuje nowe pole, i kradnie kartę komuś, kto ma tam budynek.",
  "rules.awards": "Tytuły",
  "rules.awards.text":
    "Najdłuższa droga (co najmniej 5 dróg w linii) i Najwyższa władza rycerska (co najmniej 3 rycerzy) dają po 2 punkty, dopóki ktoś cię nie wyprzedzi.",
  "rules.awards.text.no_route":
    "Najwyższa władza rycerska (co najmniej 3 rycerzy) daje 2 punkty, dopóki ktoś cię nie wyprzedzi. Za najdłuższą drogę nie ma punktów.",
  "rules.cards": "Karty rozwoju",
  "rules.cards.text":
    "Możesz zagrać jedną na turę, nawet przed rzutem, ale nie w turze jej zakupu.",

  "card.knight.text": "Przestaw złodzieja i ukradnij kartę. Liczy się do Władzy rycerskiej.",
  "card.road_building.text": "Połóż za darmo dwie drogi.",
  "card.year_of_plenty.text": "Weź z banku dwie dowolne karty surowców.",
  "card.monopoly.text": "Wskaż surowiec. Wszyscy oddają ci cały jego zapas.",
  "card.victory_point.text":
    "Daje 1 punkt. Nie trzeba jej zagrywać, a do końca gry pozostaje ukryta.",

  "key.barren": "Spękany ląd jest jałowy i nigdy nic nie daje.",
  "key.title": "Na planszy",
  "rules.gold": "Złoto",
  "rules.gold.pays":
    "Złotonośna rzeka daje wybrane przez ciebie surowce: osadzie jeden, a miastu dwa.",

  "card.quoted": "Treść karty: „{text}”",
} satisfies Translation<typeof english>;
