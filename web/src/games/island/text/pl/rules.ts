import type { Translation } from "../../../../shared/text/keys";
import type { text as english } from "../en/rules";

export const text = {
  "rules.goal": "Wygrywasz, jeśli w swojej turze osiągniesz {target} pkt przed innymi.",
  "rules.costs": "Koszty budowy",
  "rules.cost.road": "Przedłuża twoją sieć",
  "rules.cost.settlement": "1 punkt. Przy twojej drodze, nigdy tuż obok innego budynku",
  "rules.cost.city": "2 punkty. Zastępuje osadę i daje dwa razy więcej",
  "rules.cost.development_card": "Karta rozwoju dobierana w ciemno",
  "rules.options": "Opcje",
  "rules.strict": "Najpierw handluj, a potem buduj: pierwszy zakup kończy handel.",
  "rules.no_route": "Za najdłuższą drogę nie ma punktów.",
  "rules.no_trades": "Przy tym stole nie ma handlu między graczami.",
  "rules.cards": "Karty rozwoju",

  "card.knight.text": "Przestaw złodzieja i ukradnij kartę. Liczy się do Władzy rycerskiej.",
  "card.road_building.text": "Połóż za darmo dwie drogi.",
  "card.year_of_plenty.text": "Weź z banku dwie dowolne karty surowców.",
  "card.monopoly.text": "Wskaż surowiec. Wszyscy oddają ci cały jego zapas.",
  "card.victory_point.text":
    "Daje 1 punkt. Nie trzeba jej zagrywać, a do końca gry pozostaje ukryta.",

  "key.barren": "Spękany ląd jest jałowy i nigdy nic nie daje.",
  "key.title": "Na planszy",
  "rules.gold": "Złoto",

  "card.quoted": "Treść karty: „{text}”",
} satisfies Translation<typeof english>;
