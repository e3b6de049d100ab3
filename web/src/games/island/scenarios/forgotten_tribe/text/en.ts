export const text = {
  "game.forgotten-tribe": "The Forgotten Tribe",
  "game.forgotten-tribe.help":
    "Sail to the islets for the tribe’s gifts: points, cards and harbours.",
  "option.forgotten-tribe.knights.refused":
    "Some gifts are development cards, and this expansion has none.",
  "option.forgotten-tribe.board.random.help": "The main island is dealt afresh.",

  "source.gifts": "Gifts",
  "counter.held_harbours": "Harbours to place",
  "piece.gift_point": "gift of a point",
  "piece.gift_card": "gift of a card",
  "piece.gift_harbour": "gift of a harbour",
  "earns.gift_point": "Earns a point",
  "earns.gift_card": "Earns a card",
  "earns.gift_harbour": "Earns a harbour",
  "harbour.any": "3:1 harbour",
  "harbour.lumber": "lumber harbour",
  "harbour.brick": "brick harbour",
  "harbour.wool": "wool harbour",
  "harbour.grain": "grain harbour",
  "harbour.ore": "ore harbour",

  "ask.pick_harbour.mine": "Choose a harbour to place",
  "ask.pick_harbour": "{names} is choosing a harbour to place",
  "choice.pick_harbour": "Harbour",
  "advice.unload": "Choose this to place: {thing}",
  "event.gift_collected":
    "{seat} received a gift: {gift, select, point {1 point} other {a development card}}",
  "event.gift_collected.harbour": "{seat} received a gift: the {harbour}",

  "key.gift_point": "1 point for the first ship on this side.",
  "key.gift_card": "A development card for the first ship here.",
  "key.gift_harbour": "A harbour to fetch and put on your own coast.",
  "explain.gift_point": "A gift: 1 point for the first ship on this side.",
  "explain.gift_card": "A gift: a development card for the first ship on this side.",
  "explain.gift_harbour": "A gift: the {harbour}, for the first ship on this side.",
};

declare global {
  interface EnglishText {
    forgotten_tribe: typeof text;
  }
}
