import type { text as english } from "../en/names";
import type { Translation } from "../keys";
import { plural } from "./grammar";

export const text = {
  "game.base": "Základní hra",
  "game.base.help": "Ostrov, který je v každé partii jiný.",
  "group.dice_and_cards": "Kostky a karty",
  "game.dice": "Kostková hra",
  "game.dice.help":
    "Šest kostek, tři hody a vlastní list. Nasbírejte za 15 tahů nejvíc bodů. Lze hrát i sólo.",
  "game.dice-plus": "Kostková hra Plus",
  "game.dice-plus.help":
    "Kostková hra jako závod do 10 bodů, s Nejdelší obchodní cestou a Největším vojskem.",
  "game.cards": "Karetní hra",
  "game.cards.help":
    "Bez plánu a bez kostek: měňte karty, stavte a přebírejte soupeřům silnice i rytíře.",

  "good.brick": "jíl",
  "good.lumber": "dřevo",
  "good.wool": "vlna",
  "good.grain": "obilí",
  "good.ore": "ruda",
  "good.gold": "zlato",
  "cards.count": "{count}× {good}",
  "cards.count.brick": plural("count", "# jíl", "# jíly", "# jílů"),
  "cards.count.lumber": plural("count", "# dřevo", "# dřeva", "# dřev"),
  "cards.count.wool": plural("count", "# vlna", "# vlny", "# vln"),
  "cards.count.grain": "{count} obilí",
  "cards.count.ore": plural("count", "# ruda", "# rudy", "# rud"),
  "cards.count.gold": plural("count", "# zlato", "# zlata", "# zlat"),
  "cards.hidden": "{count, plural, one {# kartu} few {# karty} other {# karet}}",

  "terrain.hills": "vrchovina",
  "terrain.forest": "les",
  "terrain.pasture": "pastvina",
  "terrain.fields": "pole",
  "terrain.mountains": "hory",
  "terrain.desert": "poušť",
  "land.numbered": "{terrain} {number}",

  "piece.road": "silnice",
  "piece.settlement": "vesnice",
  "piece.city": "město",
  "piece.robber": "zloděj",

  "card.knight": "Rytíř",
  "card.road_building": "Stavba silnic",
  "card.year_of_plenty": "Vynález",
  "card.monopoly": "Monopol",
  "card.victory_point": "Vítězný bod",

  "source.roads": "Silnice",
  "source.settlements": "Vesnice",
  "source.cities": "Města",
  "source.knights": "Rytíři",
  "source.expansions": "Budovy",
  "source.empty_turns": "Tahy bez stavby",
  "source.longest_road": "Nejdelší obchodní cesta",
  "source.largest_army": "Největší vojsko",
  "source.victory_cards": "Karty s body",

  "counter.hand": "Karty surovin",
  "counter.development_cards": "Akční karty",
  "counter.army": "Zahraní rytíři",
  "counter.route": "Délka cesty",

  "pile.development": "Zbývající akční karty",
  "pile.dice": "Zbývající karty hodů",

  "bot.easy": "Snadný",
  "bot.easy.help": "Snadný bot je mírný soupeř, se kterým se hru naučíte.",
  "bot.normal": "Běžný",
  "bot.normal.help": "Běžný bot hraje rozumně.",
  "bot.expert": "Expert",
  "bot.expert.help":
    "{solved, select, true {Expert hraje bezchybně, na nejvyšší průměrný výsledek.} other {Expert je náš nejsilnější bot, ale neomylný není.}}",
  "bot.random": "Náhodný",
  "bot.random.help": "Náhodný bot zahraje cokoli, co pravidla dovolí.",

  "terrain.sea": "moře",
  "terrain.gold": "zlatá řeka",
  "cards.count.wool.object": "{count, plural, one {# vlnu} few {# vlny} other {# vln}}",
  "cards.count.ore.object": "{count, plural, one {# rudu} few {# rudy} other {# rud}}",
} satisfies Translation<typeof english>;
