/** What the things in the box are called. */
export const names = {
  "game.base": "The base game",
  "game.base.help": "The island, dealt afresh for every game.",

  "good.brick": "brick",
  "good.lumber": "lumber",
  "good.wool": "wool",
  "good.grain": "grain",
  "good.ore": "ore",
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

  "source.settlements": "Settlements",
  "source.cities": "Cities",
  "source.longest_road": "Longest Road",
  "source.largest_army": "Largest Army",
  "source.victory_cards": "Victory cards",

  "counter.hand": "Resource cards",
  "counter.development_cards": "Development cards",
  "counter.army": "Knights played",
  "counter.route": "Road length",

  "pile.development": "Development cards left",
  "pile.dice": "Dice cards left",

  "bot.normal": "Bot",
  "bot.random": "Random bot",
};
