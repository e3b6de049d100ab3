import type { text as english } from "../en/names";
import type { Translation } from "../keys";

/**
 * What the things in the box are called. Counted goods (`cards.count.GOOD`) are in the
 * accusative, since the sentences that take them give, get or cost them.
 */
export const text = {
  "game.base": "Základná hra",
  "game.base.help": "Ostrov, ktorý je v každej partii iný.",
  "group.dice_and_cards": "Kocky a karty",
  "game.dice": "Kocková hra",
  "game.dice.help":
    "Šesť kociek, tri hody a vlastný hárok. Nazbierajte za 15 ťahov najviac bodov. Dá sa hrať aj sólo.",
  "game.dice-plus": "Kocky Plus",
  "game.dice-plus.help":
    "Kocková hra ako preteky o 10 bodov, s Najdlhšou cestou a Najväčším vojskom.",
  "game.cards": "Kartová hra",
  "game.cards.help":
    "Bez plánu a bez kociek: vymieňajte karty, stavajte a preberajte súperom cesty i rytierov.",

  "good.brick": "íl",
  "good.lumber": "drevo",
  "good.wool": "vlna",
  "good.grain": "obilie",
  "good.ore": "ruda",
  "good.gold": "zlato",
  "cards.count": "{count}× {good}",
  "cards.count.brick": "{count, plural, one {# íl} few {# íly} other {# ílov}}",
  "cards.count.lumber": "{count, plural, one {# drevo} few {# drevá} other {# driev}}",
  "cards.count.wool": "{count, plural, one {# vlnu} few {# vlny} other {# vĺn}}",
  "cards.count.grain": "{count, plural, one {# obilie} few {# obilia} other {# obilí}}",
  "cards.count.ore": "{count, plural, one {# rudu} few {# rudy} other {# rúd}}",
  "cards.count.gold": "{count, plural, one {# zlato} few {# zlatá} other {# kusov zlata}}",
  "cards.hidden": "{count, plural, one {kartu} few {# karty} other {# kariet}}",

  "terrain.hills": "pahorkatina",
  "terrain.forest": "les",
  "terrain.pasture": "pastvina",
  "terrain.fields": "pole",
  "terrain.mountains": "hory",
  "terrain.desert": "púšť",
  "land.numbered": "{terrain} {number}",

  "piece.road": "cesta",
  "piece.settlement": "dedina",
  "piece.city": "mesto",
  "piece.robber": "zlodej",

  "card.knight": "Rytier",
  "card.road_building": "Stavba ciest",
  "card.year_of_plenty": "Vynález",
  "card.monopoly": "Monopol",
  "card.victory_point": "Víťazný bod",

  "source.roads": "Cesty",
  "source.settlements": "Dediny",
  "source.cities": "Mestá",
  "source.knights": "Rytieri",
  "source.expansions": "Budovy",
  "source.empty_turns": "Prázdne ťahy",
  "source.longest_road": "Najdlhšia cesta",
  "source.largest_army": "Najväčšie vojsko",
  "source.victory_cards": "Bodové karty",

  "counter.hand": "Karty surovín",
  "counter.development_cards": "Akčné karty",
  "counter.army": "Zahraní rytieri",
  "counter.route": "Dĺžka cesty",

  "pile.development": "Zvyšné akčné karty",
  "pile.dice": "Zvyšné karty hodov",

  "bot.easy": "Ľahký",
  "bot.easy.help": "Ľahký bot je mierny súper, s ktorým sa dobre učí.",
  "bot.normal": "Stredný",
  "bot.normal.help": "Stredný bot hrá rozvážne a spoľahlivo.",
  "bot.expert": "Expert",
  "bot.expert.help":
    "{solved, select, true {Expert hrá bezchybne, na najvyšší priemerný výsledok.} other {Expert je náš najsilnejší bot, no neomylný nie je.}}",
  "bot.random": "Náhodný",
  "bot.random.help": "Náhodný bot zahrá hocičo, čo pravidlá dovolia.",

  "terrain.sea": "more",
  "terrain.gold": "zlatá rieka",
  "cards.count.wool.alone": "{count, plural, one {# vlna} few {# vlny} other {# vĺn}}",
  "cards.count.ore.alone": "{count, plural, one {# ruda} few {# rudy} other {# rúd}}",
} satisfies Translation<typeof english>;
