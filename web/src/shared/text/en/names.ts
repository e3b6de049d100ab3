/** What the things in the box are called. */
export const text = {
  "game.base": "The base game",
  "game.base.help": "The island, dealt afresh for every game.",
  "group.dice_and_cards": "Dice and cards",
  "game.dice": "Dice Game",
  "game.dice.help":
    "Six dice, three rolls and a sheet of your own. Score the most in 15 turns, or play solo.",
  "game.dice-plus": "Dice Plus",
  "game.dice-plus.help":
    "The dice game as a race to 10 points, with Longest Road and Largest Army.",
  "game.cards": "Card Game",
  "game.cards.help":
    "No board and no dice: swap cards, build, and take roads and knights from your rivals.",

  "good.brick": "brick",
  "good.lumber": "lumber",
  "good.wool": "wool",
  "good.grain": "grain",
  "good.ore": "ore",
  "good.gold": "gold",
  "cards.count": "{count} {good}",
  "cards.hidden": "{count, plural, one {a card} other {# cards}}",

  "terrain.hills": "hills",
  "terrain.forest": "forest",
  "terrain.pasture": "pasture",
  "terrain.fields": "fields",
  "terrain.mountains": "mountains",
  "terrain.desert": "desert",
  "land.numbered": "{terrain} {number}",

  "piece.road": "road",
  "piece.settlement": "settlement",
  "piece.city": "city",
  "piece.robber": "robber",

  "card.knight": "Knight",
  "card.road_building": "Road Building",
  "card.year_of_plenty": "Year of Plenty",
  "card.monopoly": "Monopoly",
  "card.victory_point": "Victory Point",

  "source.roads": "Roads",
  "source.settlements": "Settlements",
  "source.cities": "Cities",
  "source.knights": "Knights",
  "source.expansions": "Expansions",
  "source.empty_turns": "Empty turns",
  "source.longest_road": "Longest Road",
  "source.largest_army": "Largest Army",
  "source.victory_cards": "Victory cards",

  "counter.hand": "Resource cards",
  "counter.development_cards": "Development cards",
  "counter.army": "Knights played",
  "counter.route": "Road length",

  "pile.development": "Development cards left",
  "pile.dice": "Dice cards left",

  "bot.easy": "Easy",
  "bot.easy.help": "Easy is a gentle bot to learn against.",
  "bot.normal": "Normal",
  "bot.normal.help": "Normal is a bot that plays a sound game.",
  "bot.expert": "Expert",
  "bot.expert.help":
    "{solved, select, true {Expert plays perfectly, for the best average score.} other {Expert is our strongest bot, but not perfect.}}",
  "bot.random": "Random",
  "bot.random.help": "Random is a bot that makes any legal move.",

  "terrain.sea": "sea",
  "terrain.gold": "gold",
};
