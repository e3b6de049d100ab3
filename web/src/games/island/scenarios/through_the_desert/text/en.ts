export const text = {
  "game.through-the-desert": "Through the Desert",
  "game.through-the-desert.help":
    "Cross the desert by road or the sea by ship. Each new region earns points.",
  "option.through-the-desert.board.random.help":
    "The mainland is shuffled, and apart from it the other regions. Deserts and sea stay.",
};

declare global {
  interface EnglishText {
    through_the_desert: typeof text;
  }
}
