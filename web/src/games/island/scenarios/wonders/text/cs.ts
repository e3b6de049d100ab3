import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.wonders": "Divy světa",
  "game.wonders.help": "Zaberte si div a postavte jeho čtyři stupně dřív než ostatní.",
  "option.wonders.knights.refused":
    "Žádná tištěná pravidla neuvádějí podmínky divů pro toto rozšíření.",
  "option.wonders.board.beginner": "Podle předlohy",
  "option.wonders.board.beginner.help": "Herní plán z pravidel.",
  "option.wonders.board.random": "Zamíchaný",
  "option.wonders.board.random.help": "Velký ostrov se kromě pouští sestaví pokaždé znovu.",

  "wonder.theatre": "Velké divadlo",
  "wonder.bridge": "Velký most",
  "wonder.wall": "Velká zeď",
  "wonder.monument": "Velký pomník",
  "wonder.castle": "Velký hrad",
  "wonder.lighthouse": "Maják",
  "wonder.library": "Velká knihovna",

  "wonders.title": "Divy",
  "wonders.heading": "Divy a cena každého stupně",
  "wonders.level": "Stupeň {level} ze 4",
  "wonders.next": "Stupeň {level}",
  "wonders.build": "Postavit {level}. stupeň",
  "wonders.claim": "Zabrat",
  "wonders.claim.warning":
    "{wonder} bude váš jediný div. Zabrání nic nestojí, ale volbu už nezměníte.",
  "wonders.met": "Splněno:",
  "wonders.unmet": "Chybí:",
  "wonders.need.cities": "{count, plural, one {Město} few {# města} other {# měst}}",
  "wonders.need.points": "{count} bodů",
  "wonders.need.route": "Cesta délky {count}",
  "wonders.need.harbour_cities": "Město s přístavem",
  "wonders.need.wall_site": "Stavba na místě pro zeď",
  "wonders.need.bridge_site": "Stavba na místě pro most",
  "wonders.need.lighthouse_site": "Stavba na místě pro maják",

  "choice.claim_wonder": "Zabrat div",
  "choice.build_wonder": "Stupeň divu",
  "counter.wonder_level": "Stupeň divu",
  "earns.wonder": "Umožní zabrat div",
  "menu.target.wonders": "Div, nebo {points} b. a nejvyšší stupeň",
  "advice.claim_wonder": "Zabrat div: {thing}",
  "advice.build_wonder": "Postavit další stupeň svého divu",

  "event.wonder_claimed": "{seat} zabírá div: {wonder}",
  "event.wonder_raised":
    "{seat} {level, plural, =4 {dokončuje div} other {staví #. stupeň divu}}: {wonder}",
  "end.wonder_finished":
    "{name} dokončuje div ({wonder}), a to znamená vítězství bez ohledu na body.",
  "end.wonder_leads": "{name} má {points} b. a nejvyšší div: {wonder}, {level}. stupeň.",

  "rules.goal.wonders":
    "Postavte všechny čtyři stupně divu. Nebo mějte ve svém tahu {target} bodů a více stupňů než kdokoli jiný.",

  "piece.wall_site": "místo pro zeď",
  "piece.bridge_site": "místo pro most",
  "piece.lighthouse_site": "místo pro maják",
  "explain.wall_site": "Místo pro zeď. Se stavbou zde můžete zabrat Velkou zeď, dokud je volná.",
  "explain.bridge_site": "Místo pro most. Se stavbou zde můžete zabrat Velký most, dokud je volný.",
  "explain.lighthouse_site": "Místo pro maják. Se stavbou zde můžete zabrat Maják, dokud je volný.",

  "reason.one_wonder": "Svůj div už máte.",
  "reason.wonder_taken": "Tento div už má někdo jiný.",
  "reason.requirement_unmet": "Nesplňujete podmínku tohoto divu.",
  "reason.nothing_to_claim": "Nesplňujete podmínku žádného volného divu.",
  "reason.no_wonder": "Nejprve si zaberte div.",
  "reason.wonder_finished": "Váš div je dokončen.",
  "fault.not_wonders": "wonders je seznam názvů divů, ne {given}.",
  "fault.no_wonder_site": "Div {name} potřebuje značku {kind} v [marks].",
  "fault.wonder_at_sea": "Místo pro div musí ležet u odkryté pevniny, a to {at} nesplňuje.",
  "fault.no_monument_harbour": "Pomník (monument) potřebuje mapu s přístavem.",

  "why.wonder": "Pokročíte se stavbou divu.",
} satisfies Translation<typeof english>;
