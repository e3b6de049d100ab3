import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.wonders": "Divy sveta",
  "game.wonders.help": "Zaberte si div a postavte jeho štyri stupne skôr než ostatní.",
  "option.wonders.knights.refused":
    "Žiadne tlačené pravidlá neuvádzajú podmienky divov pre toto rozšírenie.",
  "option.wonders.board.beginner": "Podľa predlohy",
  "option.wonders.board.beginner.help": "Herný plán z pravidiel.",
  "option.wonders.board.random": "Zamiešaný",
  "option.wonders.board.random.help": "Veľký ostrov sa okrem púští rozloží nanovo.",

  "wonder.theatre": "Veľké divadlo",
  "wonder.bridge": "Veľký most",
  "wonder.wall": "Veľký múr",
  "wonder.monument": "Veľký pomník",
  "wonder.castle": "Veľký hrad",
  "wonder.lighthouse": "Maják",
  "wonder.library": "Veľká knižnica",

  "wonders.title": "Divy",
  "wonders.heading": "Divy a cena každého stupňa",
  "wonders.level": "Stupeň {level} zo 4",
  "wonders.next": "Stupeň {level}",
  "wonders.build": "Postaviť {level}. stupeň",
  "wonders.claim": "Zabrať",
  "wonders.claim.warning":
    "{wonder} bude váš jediný div. Zabratie nič nestojí, ale voľbu už nezmeníte.",
  "wonders.met": "Splnené:",
  "wonders.unmet": "Chýba:",
  "wonders.need.cities": "{count, plural, one {Mesto} few {# mestá} other {# miest}}",
  "wonders.need.points": "{count} bodov",
  "wonders.need.route": "Cesta dĺžky {count}",
  "wonders.need.harbour_cities": "Mesto s prístavom",
  "wonders.need.wall_site": "Stavba na mieste pre múr",
  "wonders.need.bridge_site": "Stavba na mieste pre most",
  "wonders.need.lighthouse_site": "Stavba na mieste pre maják",

  "choice.claim_wonder": "Zabrať div",
  "choice.build_wonder": "Stupeň divu",
  "counter.wonder_level": "Stupeň divu",
  "earns.wonder": "Umožní zabrať div",
  "menu.target.wonders": "Div alebo {points} b. a najvyšší stupeň",
  "advice.claim_wonder": "Zabrať div: {thing}",
  "advice.build_wonder": "Postaviť ďalší stupeň svojho divu",

  "event.wonder_claimed": "{seat} zaberá div: {wonder}",
  "event.wonder_raised":
    "{seat} {level, plural, =4 {dokončuje div} other {stavia #. stupeň divu}}: {wonder}",
  "end.wonder_finished":
    "{name} dokončuje div ({wonder}), a to znamená víťazstvo bez ohľadu na body.",
  "end.wonder_leads": "{name} má {points} b. a najvyšší div: {wonder}, {level}. stupeň.",

  "rules.goal.wonders":
    "Postavte všetky štyri stupne divu. Alebo majte vo svojom ťahu {target} bodov a viac stupňov než ktokoľvek iný.",

  "piece.wall_site": "miesto pre múr",
  "piece.bridge_site": "miesto pre most",
  "piece.lighthouse_site": "miesto pre maják",
  "explain.wall_site": "Miesto pre múr. So stavbou tu môžete zabrať Veľký múr, kým je voľný.",
  "explain.bridge_site": "Miesto pre most. So stavbou tu môžete zabrať Veľký most, kým je voľný.",
  "explain.lighthouse_site": "Miesto pre maják. So stavbou tu môžete zabrať Maják, kým je voľný.",

  "reason.one_wonder": "Svoj div už máte.",
  "reason.wonder_taken": "Tento div už má niekto iný.",
  "reason.requirement_unmet": "Nespĺňate podmienku tohto divu.",
  "reason.nothing_to_claim": "Nespĺňate podmienku žiadneho voľného divu.",
  "reason.no_wonder": "Najprv si zaberte div.",
  "reason.wonder_finished": "Váš div je dokončený.",
  "fault.not_wonders": "wonders je zoznam názvov divov, nie {given}.",
  "fault.no_wonder_site": "Div {name} potrebuje značku {kind} v [marks].",
  "fault.wonder_at_sea": "Miesto pre div musí ležať pri odkrytej pevnine, a to {at} nespĺňa.",
  "fault.no_monument_harbour": "Pomník (monument) potrebuje mapu s prístavom.",

  "why.wonder": "Pokročíte so stavbou divu.",
} satisfies Translation<typeof english>;
