/** The rules help, and what each card does. */
export const text = {
  "rules.title": "How to play",
  "rules.goal": "Be the first to hold {target} points on your own turn.",
  "rules.costs": "Costs",
  "rules.cost.road": "Extends your network",
  "rules.cost.settlement": "1 point. On your road, never next to another building",
  "rules.cost.city": "2 points. Replaces a settlement and earns double",
  "rules.cost.development_card": "A development card, drawn blind",
  "rules.table": "At this table",
  "rules.turn": "A turn",
  "rules.turn.text":
    "Roll. Each hex with that number pays a card to every settlement on its corners, and two to every city. The dots under a number show how often it comes up.",
  "rules.turn.free": "Then trade and build as much as you like.",
  "rules.turn.strict": "Then trade, and after that build: your first purchase ends the trading.",
  "rules.trade": "Trading",
  "rules.trade.players": "Swap cards with the player on turn on any terms you both like.",
  "rules.trade.no_players": "At this table, players do not trade with each other.",
  "rules.trade.bank": "The bank takes 4 of a kind for 1 card.",
  "rules.trade.harbours":
    "A building at a harbour lowers that to 3, or to 2 of the pictured resource.",
  "rules.seven": "A 7",
  "rules.seven.text":
    "Nothing is produced, and anyone with more than {limit, plural, one {# card} other {# cards}} discards half. The roller moves the robber, who stops that hex paying, and steals a card from someone built there.",
  "rules.awards": "Awards",
  "rules.awards.text":
    "Longest Road (5 or more in a line) and Largest Army (3 or more knights) are worth 2 points each, until someone beats you.",
  "rules.awards.text.no_route":
    "Largest Army (3 or more knights) is worth 2 points, until someone beats you. There is no award for the longest route.",
  "rules.cards": "Development cards",
  "rules.cards.text": "Play one a turn, even before you roll, but not on the turn you bought it.",

  "card.knight.text": "Move the robber and steal a card. Counts towards Largest Army.",
  "card.road_building.text": "Place two roads for free.",
  "card.year_of_plenty.text": "Take any two resource cards from the bank.",
  "card.monopoly.text": "Name a resource. Everyone must hand you all they have of it.",
  "card.victory_point.text": "Worth 1 point. It counts by itself and stays secret until the end.",

  "key.barren": "Cracked land is barren, and never produces.",
  "key.title": "On the board",
  "rules.gold": "Gold",
  "rules.gold.pays":
    "A gold hex pays resources of your choice: one to a settlement, two to a city.",

  "card.quoted": "The card says: “{text}”",
};
