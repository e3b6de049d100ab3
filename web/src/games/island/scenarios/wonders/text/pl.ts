import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.wonders": "Cuda świata",
  "game.wonders.help": "Wybierz cud i zbuduj jego cztery poziomy przed innymi.",
  "option.wonders.knights.refused": "Żadna instrukcja nie podaje wymagań cudów dla tego dodatku.",
  "option.wonders.board.beginner": "Jak w instrukcji",
  "option.wonders.board.beginner.help": "Plansza pokazana w instrukcji.",
  "option.wonders.board.random": "Losowa",
  "option.wonders.board.random.help": "Duża wyspa, poza pustyniami, jest układana od nowa.",

  "wonder.theatre": "Wielki Teatr",
  "wonder.bridge": "Wielki Most",
  "wonder.wall": "Wielki Mur",
  "wonder.monument": "Wielki Pomnik",
  "wonder.castle": "Wielki Zamek",
  "wonder.lighthouse": "Latarnia Morska",
  "wonder.library": "Wielka Biblioteka",

  "wonders.title": "Cuda",
  "wonders.heading": "Cuda i koszt każdego poziomu",
  "wonders.level": "Poziom {level} z 4",
  "wonders.next": "Poziom {level}",
  "wonders.build": "Zbuduj poziom {level}",
  "wonders.claim": "Zajmij",
  "wonders.claim.warning":
    "{wonder} będzie twoim jedynym cudem. Zajęcie nic nie kosztuje, ale wyboru nie można potem zmienić.",
  "wonders.met": "Masz:",
  "wonders.unmet": "Brakuje:",
  "wonders.need.cities": "{count, plural, one {Miasto} few {# miasta} other {# miast}}",
  "wonders.need.points": "{count} pkt",
  "wonders.need.route": "Szlak długości {count}",
  "wonders.need.harbour_cities": "Miasto z portem",
  "wonders.need.wall_site": "Budynek na placu pod mur",
  "wonders.need.bridge_site": "Budynek na placu pod most",
  "wonders.need.lighthouse_site": "Budynek na placu pod latarnię",

  "choice.claim_wonder": "Zajmij cud",
  "choice.build_wonder": "Poziom cudu",
  "counter.wonder_level": "Poziom cudu",
  "earns.wonder": "Pozwala zająć cud",
  "menu.target.wonders": "Cud albo {points} pkt i najwyższy poziom",
  "advice.claim_wonder": "Zajmij cud: {thing}",
  "advice.build_wonder": "Zbuduj kolejny poziom swojego cudu",

  "event.wonder_claimed": "{seat} zajmuje cud: {wonder}",
  "event.wonder_raised":
    "{seat} {level, plural, =4 {kończy budowę} other {buduje poziom #}} cudu: {wonder}",
  "end.wonder_finished":
    "{name} kończy budowę cudu ({wonder}), a to daje zwycięstwo bez względu na punkty.",
  "end.wonder_leads": "{name} ma {points} pkt i najwyższy cud: {wonder}, poziom {level}.",

  "rules.goal.wonders":
    "Zbuduj wszystkie cztery poziomy cudu. Albo miej w swojej turze {target} pkt i więcej poziomów niż ktokolwiek inny.",

  "piece.wall_site": "plac pod mur",
  "piece.bridge_site": "plac pod most",
  "piece.lighthouse_site": "plac pod latarnię",
  "explain.wall_site":
    "Plac pod mur. Budynek w tym miejscu pozwala zająć Wielki Mur, póki jest wolny.",
  "explain.bridge_site":
    "Plac pod most. Budynek w tym miejscu pozwala zająć Wielki Most, póki jest wolny.",
  "explain.lighthouse_site":
    "Plac pod latarnię. Budynek w tym miejscu pozwala zająć Latarnię Morską, póki jest wolna.",

  "reason.one_wonder": "Masz już swój cud.",
  "reason.wonder_taken": "Ten cud należy już do kogoś innego.",
  "reason.requirement_unmet": "Nie spełniasz warunku tego cudu.",
  "reason.nothing_to_claim": "Nie spełniasz warunku żadnego wolnego cudu.",
  "reason.no_wonder": "Najpierw zajmij cud.",
  "reason.wonder_finished": "Twój cud jest ukończony.",
  "fault.not_wonders": "wonders to lista nazw cudów, a nie {given}.",
  "fault.no_wonder_site": "Cud {name} wymaga znacznika {kind} w [marks].",
  "fault.wonder_at_sea": "Plac pod cud musi leżeć przy odkrytym lądzie, a {at} nie leży.",
  "fault.no_monument_harbour": "Pomnik (monument) wymaga mapy z portem.",

  "why.wonder": "Robisz postępy z cudem.",
} satisfies Translation<typeof english>;
