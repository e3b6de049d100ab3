export const text = {
  "game.new-world": "New World",
  "game.new-world.help": "New islands every game. The players place the harbours.",
  "option.new-world.knights.note":
    "The rulebook advises against Cities & Knights on scattered islands, but it works here.",

  "pile.harbour_stack": "Harbours still to draw",
  "ask.place_harbour.drawn.mine": "Put the {good} harbour on any coast",
  "ask.place_harbour.drawn": "{names} is placing the {good} harbour",
  "ask.place_harbour.drawn_any.mine": "Put a 3:1 harbour on any coast",
  "ask.place_harbour.drawn_any": "{names} is placing a 3:1 harbour",

  "key.harbour_stack": "First you place the harbours in turn. Each serves whoever builds there.",
};

declare global {
  interface EnglishText {
    new_world: typeof text;
  }
}
