export const text = {
  "game.cloth-trade": "The Cloth Trade",
  "game.cloth-trade.help": "Sail to the villages for cloth, and guard it from the pirate.",
  "option.cloth-trade.knights.refused":
    "No printed rules combine it with the villages and their cloth.",
  "option.cloth-trade.board.beginner": "As printed",
  "option.cloth-trade.board.beginner.help": "The board of the rulebook.",
  "option.cloth-trade.board.random": "Shuffled",
  "option.cloth-trade.board.random.help": "The two large islands are dealt afresh.",

  "piece.village": "village",
  "source.cloth": "Cloth",
  "counter.cloth": "Cloth",
  "earns.cloth": "Earns cloth",

  "key.village": "A village. Reach it with a ship to become a partner: the badges show who is.",
  "key.village.sign": "Its number and the cloth it has left. That roll pays each partner 1.",
  "key.cloth": "Every 2 cloth are a point.",
  "explain.village": "A ship that reaches a village makes you its partner.",
  "explain.pirate.cloth_pirate":
    "The pirate. No ship comes or goes beside him. Only a village’s partner may move him, to take a card or cloth.",
  "cloth.village": "Village {number} has {cloth} cloth left.",
  "cloth.village.empty": "Village {number} is empty, and pays no more.",
  "cloth.partners":
    "{count, plural, =0 {It has no partner yet.} one {Partner: {names}.} other {Partners: {names}.}}",
  "cloth.countdown":
    "{left, plural, =0 {The game ends with this turn} one {One more empty village ends the game} other {# more empty villages end the game}}",
  "cloth.share": "{empty} of {limit}",
  "cloth.empty": "Empty villages: {empty}",
  "end.cloth":
    "{empty, plural, one {A village} other {# villages}} ran out of cloth, so the most points win.{by, select, cloth { The points were level, and more cloth decided.} order { Points and cloth were level, so the order of play decided, counting from the last turn.} other {}}",

  "ask.pick_loot.mine": "Choose what the pirate takes",
  "ask.pick_loot": "{names} is choosing what the pirate takes",
  "loot.card": "A card",
  "loot.card.held": "of {cards}",
  "loot.cloth": "1 cloth",
  "loot.cloth.held": "of {cloth}",
  "loot.points": "{points, plural, one {# point} other {# points}}",
  "advice.rob.cloth": "Steal cloth from {name}",

  "event.partnered":
    "{seat} became a partner of village {number}{cloth, plural, =0 {, which is empty} other { and took 1 cloth}}",
  "event.cloth_paid": "Village {number} paid 1 cloth to {seats}",
  "event.village_emptied": "Village {number} has run out of cloth",
  "event.village_emptied.left":
    "Village {number} has run out of cloth. {left, plural, =0 {The game ends with this turn!} one {One more ends the game} other {# more end the game}}",
  "event.cloth_stolen": "{seat} stole 1 cloth from {other}",
  "event.cloth_ran_out": "The cloth has run out, so the most points win",

  "card.knight.text.cloth_pirate":
    "Move the robber and steal a card. A village’s partner may move the pirate instead. Counts towards Largest Army.",
  "rules.cloth": "Villages and cloth",
  "rules.cloth.reach":
    "Each village starts with {each} cloth. When your ships first reach it, you become its partner and take 1. The ships between it and your building can no longer move.",
  "rules.cloth.ending": "The early ending",
  "rules.cloth.ending.text":
    "If {limit, plural, one {a village is} other {# villages are}} empty when a turn ends, the game is over. The most points win, and in a tie the most cloth.",
};

declare global {
  interface EnglishText {
    cloth_trade: typeof text;
  }
}
