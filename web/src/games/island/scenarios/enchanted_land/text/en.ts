export const text = {
  "game.enchanted-land": "Enchanted Land",
  "game.enchanted-land.help":
    "Cities & Knights, with an island of dragons. Slay six to win at once.",
  "option.enchanted-land.helpers.refused":
    "No rules combine it with Cities & Knights, which this game needs.",
  "option.enchanted-land.best_friends.refused":
    "No rules combine it with Cities & Knights, which this game needs.",

  "source.dragons": "Dragons",
  "counter.lairs": "Dragons slain",
  "choice.fight": "Fight",
  "ask.place.fight": "Choose the knight that fights",
  "menu.target.dragons": "{points} points or {dragons, plural, one {# dragon} other {# dragons}}",

  "key.enchanted": "The enchanted land. Reach it by ship, and one knight may cross.",
  "key.lair": "A dragon of hidden strength, 1 to 3. A knight as strong slays it for a point.",

  "event.fought":
    "{seat} {won, select, true {slew} other {was beaten by}} a dragon of strength {strength}",

  "rules.enchanted": "The enchanted land",
  "rules.enchanted.fight":
    "A knight on a dragon’s place may fight it. Dragons have a hidden strength of 1 to 3, and a knight at least as strong wins a point. {to_win, plural, one {# dragon wins} other {# dragons win}} the game.",

  "piece.lair": "dragon",
  "explain.enchanted": "This is enchanted land, where knights roam and fight dragons.",
  "explain.lair":
    "A dragon{level, plural, =0 { of hidden strength} other { of strength #}}. An active knight at least as strong slays it, for a point.",
  "advice.fight": "Fight the dragon at {place}",
};

declare global {
  interface EnglishText {
    enchanted_land: typeof text;
  }
}
