export const text = {
  "game.fog-islands": "The Fog Islands",
  "game.fog-islands.help":
    "Sail into the fog between two islands. Whoever finds land gets a card from it.",
  "option.fog-islands.board.random.help":
    "The land, numbers and harbours of the two starting islands are shuffled together.",
  "option.fog-islands.knights.note":
    "The rulebook advises against Cities & Knights with hidden hexes, but it works here.",
};

declare global {
  interface EnglishText {
    fog_islands: typeof text;
  }
}
