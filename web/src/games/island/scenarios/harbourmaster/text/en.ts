export const text = {
  "option.harbourmaster": "Harbourmaster",
  "option.harbourmaster.help":
    "An award of 2 points for building at harbours. The target rises by 1.",

  "source.harbourmaster": "Harbourmaster",
  "counter.harbour_points": "Harbour points",
};

declare global {
  interface EnglishText {
    harbourmaster: typeof text;
  }
}
