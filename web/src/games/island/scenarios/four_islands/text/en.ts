export const text = {
  "game.four-islands": "The Four Islands",
  "game.four-islands.help":
    "Start on one or two islands, and earn points by settling the others. Five or six players get six islands.",
  "option.four-islands.board.random.help":
    "The islands keep their shapes. Their land, numbers and harbours are shuffled.",
  "option.four-islands.knights.note":
    "The rulebook advises against Cities & Knights on so many small islands, but it works here.",
};

declare global {
  interface EnglishText {
    four_islands: typeof text;
  }
}
