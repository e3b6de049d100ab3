export const text = {
  "key.dragon": "A hex with a dragon pays nothing. A knight slays one.",
  "key.threat": "A dragon lands here when this number is rolled.",
  "key.blocked": "Hemmed in by dragons: this piece counts for nothing.",

  "game.desert-dragons": "Desert Dragons",
  "game.desert-dragons.help":
    "Every building wakes more dragons. Cross the sea before they attack.",
  "option.desert-dragons.knights.refused":
    "Dragons are slain with knight cards, and this expansion has none.",

  "counter.dragons_slain": "Dragons slain",

  "dragons.countdown":
    "{builds, plural, one {Attack after the next building} other {Attack after # more buildings}}",
  "dragons.attack": "{count, plural, =0 {Nothing is threatened} other {Dragons land on {numbers}}}",
  "dragons.gathered": "{inDeserts} of {total}",
  "dragons.left": "{inDeserts} to come",
  "ask.rob_anyone.mine": "A 7! You may steal from anyone",
  "ask.rob_anyone": "{names} may steal from anyone",
  "ask.land_dragon.mine": "Too few dragons: choose where one lands",
  "ask.land_dragon": "{names} is choosing where a dragon lands",
  "ask.slay.mine": "Choose a dragon to slay",
  "ask.slay": "{names} is slaying a dragon",
  "choice.done.rob_anyone": "Steal nothing",
  "choice.land_dragon": "Dragon",
  "choice.slay": "Slay the dragon",
  "end.overrun": "The dragons left nobody an income, so the most points win.",

  "event.dragons_gathered":
    "{left, plural, =0 {The last dragons have gathered. The attack begins!} other {{count, plural, one {A dragon} other {# dragons}} came to the deserts, with {left} yet to come}}",
  "event.dragon_landed": "A dragon landed on the {at}",
  "event.dragon_slain": "{seat} slew a dragon on the {at}",
  "event.blocked.dragon": "A dragon blocked {at}",
  "event.overrun": "The dragons have left nobody an income, so the most points win",

  "card.knight.text.dragons": "Slay any one dragon, once the attack has begun. Steals nothing.",
  "rules.dragons": "Dragons",
  "rules.dragons.gather":
    "Each settlement or city built after the start brings {per_building} more to the deserts. When all {total} are there, they attack.",
  "advice.dragon": "Let the dragon land on {place}",
  "advice.slay": "Slay the dragon on {place}",
  "advice.done.rob_anyone": "Steal from nobody",
};

declare global {
  interface EnglishText {
    desert_dragons: typeof text;
  }
}
