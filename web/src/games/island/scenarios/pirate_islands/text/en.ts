export const text = {
  "game.pirate-islands": "Pirate Islands",
  "game.pirate-islands.help":
    "Arm a line of ships, brave the pirate fleet and take your fortress back.",
  "option.pirate-islands.knights.refused":
    "Warships need knight cards, and this expansion has none.",
  "menu.target.fortress": "{points} points and your fortress",

  "piece.fortress": "fortress",
  "piece.beachhead": "beachhead",
  "piece.fleet": "pirate fleet",
  "counter.warships": "Warships",
  "counter.fortress": "Attacks still to win",
  "earns.line": "Extends your line",

  "choice.attack": "Attack",
  "attack.title": "Attack with {warships, plural, one {# warship} other {# warships}}",
  "attack.ways": "{ways} in 6",
  "attack.win": "{left, plural, =0 {The fortress is yours} other {You win, with # more to go}}",
  "attack.tie": "You lose 1 ship",
  "attack.lose": "You lose 2 ships",
  "attack.hopeless": "You cannot win with fewer than 2 warships. Each knight card makes one.",
  "attack.confirm": "Attack and end the turn",
  "ask.fleet.mine": "You beat the fleet! Take any card",
  "ask.fleet.title": "Your warships beat the fleet: take any card",
  "ask.fleet": "{names} beat the fleet, and is choosing a card",
  "advice.attack": "Attack your fortress, which ends your turn",

  "event.ship_armed":
    "{seat} armed a ship, and has {warships, plural, one {# warship} other {# warships}}",
  "event.knights_returned": "The deck ran out, so the played knights form a new one ({knights})",
  "event.fleet_sailed": "The fleet sailed {steps, plural, one {# hex} other {# hexes}}",
  "event.fleet_attacked":
    "The fleet attacked {seat} with strength {strength} against {warships, plural, one {# warship} other {# warships}}{due, plural, =0 {{repelled, select, true {, and was beaten} other {: a draw}}} one {, and takes a card} other {, and takes # cards: one, and one for each city}}",
  "event.plundered": "{giver} lost {cards} to the fleet",
  "event.took.fleet": "{taker} took {cards} for beating the fleet",
  "event.fleet_left": "The last fortress has fallen, and the fleet is gone",
  "event.fortress_attacked":
    "{seat} attacked the fortress with {warships, plural, one {# warship} other {# warships}} against {fortress_die}, and {sunk, plural, =0 {won{strength, plural, =0 {} other { (# more to go)}}} one {lost a ship} other {lost # ships}}",
  "event.fortress_taken": "{seat} took the fortress back!",
  "end.fortress": "{name} has the points and has taken the fortress back. Points alone do not win.",

  "key.fortress": "Take your fortress, or you cannot win. Each red disc is an attack to win.",
  "key.course": "Your line of ships goes on along the dots of your colour.",
  "key.beachhead": "Your beachhead: the one place overseas that you may settle.",
  "key.warship": "A knight card makes a warship, which fights the fleet and the fortress.",
  "key.fleet": "The fleet sails with every roll, and attacks buildings where it stops.",
  "key.fleet_stop": "The fleet stops here next, with this strength, if the lower die shows this.",
  "key.truce": "At the white flag the fleet attacks nobody.",
  "explain.fortress": "A fortress.",
  "fortress.state":
    "Attacks still to win: {strength}. Ships still to build: {missing}. With {warships, plural, one {# warship} other {# warships}}, an attack wins {ways} times in 6.",
  "explain.beachhead": "A beachhead. Its owner may settle here, once the line has come this far.",
  "explain.fleet":
    "The pirate fleet. It sails as far as the lower die shows, and attacks with that strength. No ship comes or goes beside it.",

  "card.knight.text.fortresses": "Turn the first ordinary ship of your line into a warship.",
  "rules.goal.fortresses": "Take your fortress back, and hold {target} points on your own turn.",
  "rules.fortress": "Your fortress",
  "rules.fortress.attack":
    "Once the line is whole, you may end your turn with an attack. Roll a die: with more warships than it shows you win, with as many you lose your last ship, and with fewer your last two. After {strength, plural, one {# win} other {# wins}} the fortress is your settlement.",
  "rules.fleet": "The pirate fleet",
};

declare global {
  interface EnglishText {
    pirate_islands: typeof text;
  }
}
