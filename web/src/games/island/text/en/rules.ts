/** The rules help, and what each card does. */
export const text = {
  "rules.goal": "Be the first to hold {target} points on your own turn.",
  "rules.costs": "Costs",
  "rules.cost.road": "Extends your network",
  "rules.cost.settlement": "1 point. On your road, never next to another building",
  "rules.cost.city": "2 points. Replaces a settlement and earns double",
  "rules.cost.development_card": "A development card, drawn blind",
  "rules.options": "Options",
  "rules.strict": "Trade before you build: your first purchase ends the trading.",
  "rules.no_route": "There is no award for the longest route.",
  "rules.no_trades": "At this table, players do not trade with each other.",
  "rules.cards": "Development cards",

  "card.knight.text": "Move the robber and steal a card. Counts towards Largest Army.",
  "card.road_building.text": "Place two roads for free.",
  "card.year_of_plenty.text": "Take any two resource cards from the bank.",
  "card.monopoly.text": "Name a resource. Everyone must hand you all they have of it.",
  "card.victory_point.text": "Worth 1 point. It counts by itself and stays secret until the end.",

  "key.barren": "Cracked land is barren, and never produces.",
  "key.title": "On the board",
  "rules.gold": "Gold",

  "card.quoted": "The card says: “{text}”",
};
