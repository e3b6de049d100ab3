export const text = {
  "game.wonders": "The Wonders",
  "game.wonders.help": "Claim a wonder, and race to build its four levels.",
  "option.wonders.knights.refused": "No printed rules say what the wonders would require with it.",
  "option.wonders.board.beginner": "As printed",
  "option.wonders.board.beginner.help": "The board of the rulebook.",
  "option.wonders.board.random": "Shuffled",
  "option.wonders.board.random.help": "The large island is dealt afresh, but for its deserts.",

  "wonder.theatre": "Grand Theatre",
  "wonder.bridge": "Great Bridge",
  "wonder.wall": "Great Wall",
  "wonder.monument": "Grand Monument",
  "wonder.castle": "Grand Castle",
  "wonder.lighthouse": "Lighthouse",
  "wonder.library": "Great Library",

  "wonders.title": "Wonders",
  "wonders.heading": "Wonders, and the cost of each level",
  "wonders.level": "Level {level} of 4",
  "wonders.next": "Level {level}",
  "wonders.build": "Build level {level}",
  "wonders.claim": "Claim",
  "wonders.claim.warning":
    "The {wonder} will be your only wonder. Claiming it is free, and you cannot change it later.",
  "wonders.met": "You have this:",
  "wonders.unmet": "You lack this:",
  "wonders.need.cities": "{count, plural, one {A city} other {# cities}}",
  "wonders.need.points": "{count} points",
  "wonders.need.route": "A route of {count}",
  "wonders.need.harbour_cities": "A harbour city",
  "wonders.need.wall_site": "A building on a wall site",
  "wonders.need.bridge_site": "A building on a bridge site",
  "wonders.need.lighthouse_site": "A building on a lighthouse site",

  "choice.claim_wonder": "Claim a wonder",
  "choice.build_wonder": "Wonder level",
  "counter.wonder_level": "Wonder level",
  "earns.wonder": "Lets you claim a wonder",
  "menu.target.wonders": "A wonder, or {points} points and the top level",
  "advice.claim_wonder": "Claim the {thing}",
  "advice.build_wonder": "Build the next level of your wonder",

  "event.wonder_claimed": "{seat} claimed the {wonder}",
  "event.wonder_raised":
    "{seat} {level, plural, =4 {finished} other {built level # of}} the {wonder}",
  "end.wonder_finished": "{name} finished the {wonder}, which wins whatever the points.",
  "end.wonder_leads":
    "{name} has {points} points and the highest wonder: the {wonder}, at level {level}.",

  "rules.goal.wonders":
    "Finish the four levels of a wonder. Or hold {target} points on your own turn, with more levels built than anyone else.",

  "piece.wall_site": "wall site",
  "piece.bridge_site": "bridge site",
  "piece.lighthouse_site": "lighthouse site",
  "explain.wall_site":
    "A wall site. A building here lets you claim the Great Wall, while it is free.",
  "explain.bridge_site":
    "A bridge site. A building here lets you claim the Great Bridge, while it is free.",
  "explain.lighthouse_site":
    "A lighthouse site. A building here lets you claim the Lighthouse, while it is free.",
};

declare global {
  interface EnglishText {
    wonders: typeof text;
  }
}
