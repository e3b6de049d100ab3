const ENDS_ROLLING = "{rolls, plural, =0 {} other { This ends your rolling.}}";

export const text = {
  "reason.roll_first": "Roll the dice first.",
  "reason.choose_dice": "You have rolled. Choose the dice to roll again.",
  "reason.no_rolls_left": "Your rolling is over for this turn.",
  "reason.not_on_dice": "The dice do not show that.",
  "reason.no_joker": "You have no such joker ready.",
  "reason.two_gold": "That takes two gold.",
  "reason.no_open_place": "Your sheet has no place open for one.",
  "reason.already_built": "That is already built.",
  "reason.no_road_there": "No road of yours leads there yet.",
  "reason.out_of_order": "A lower number must be built first.",

  "dice_game.turn_of": "Turn {turn} of {turns}",
  "dice_game.sheet": "{name}’s sheet",
  "dice_game.sheet.mine": "Your sheet",
  "dice_game.sheet.show": "Show {name}’s sheet: {points, plural, one {# point} other {# points}}",
  "dice_game.points": "{points, number}",
  "dice_game.total": "{points, plural, one {# point} other {# points}}",
  "dice_game.track": "Score track",
  "dice_game.track.box":
    "Turn {turn}: {state, select, blank {blank} crossed {nothing built, {points}} other {{points}}}",
  "dice_game.longest_road":
    "Longest Road: {held, select, true {held} other {not held}}, with a line of {count}",
  "dice_game.largest_army":
    "Largest Army: {held, select, true {held} other {not held}}, with {count, plural, one {# knight} other {# knights}}",
  "dice_game.cost.road": "Road",
  "dice_game.cost.settlement": "Settlement",
  "dice_game.cost.city": "City",
  "dice_game.cost.knight": "Knight",
  "dice_game.takes": "A {piece} takes {cost}.",
  "dice_game.a_piece": "a {piece}",
  "dice_game.place.numbered": "{piece} {points}",
  "dice_game.place.on": "{piece} on the {terrain}",
  "dice_game.place.road_to": "the road to {place}",
  "dice_game.place.road_towards": "the road towards {place}",
  "dice_game.place.label":
    "{state, select, lit {Build {name}} built {{name}, built} open {{name}, open} other {{name}, not open yet}}{marked, select, true { (the grey road)} other {}}",

  "dice_game.joker": "{makes, select, any {desert} other {{makes}}} joker",
  "dice_game.joker.label":
    "{joker}, {state, select, ready {ready} used {used} other {not earned yet}}",
  "dice_game.joker.use": "Use the {joker}",
  "dice_game.joker.why":
    "{state, select, used {That joker is used up.} ready {No die can be turned to that.} other {Build what stands above it first. It then turns one die to {makes, select, any {any resource} other {{makes}}}, once.}}",
  "dice_game.joker.not_that": "The joker needs an unspent die that shows something else.",

  "dice_game.dock": "This turn",
  "dice_game.tray": "Dice",
  "dice_game.die": "Die {number}: {face}{spent, select, true {, spent} other {}}",
  "dice_game.kept": "kept",
  "dice_game.not_yours": "These dice are not yours to roll.",
  "dice_game.rolls_left":
    "{count, plural, =0 {No rolls left} one {# roll left} other {# rolls left}}",
  "dice_game.roll": "Roll",
  "dice_game.reroll":
    "{count, plural, =0 {All kept} other {{kept, plural, =0 {Roll all again} other {Roll {count} again}}}}",
  "dice_game.all_kept": "Every die is kept. Build, or tap a die to let it go.",
  "dice_game.gold": "Trade two gold",
  "dice_game.resources": "Resource",
  "dice_game.end": "End turn",
  "dice_game.end.empty": "End turn (−2)",
  "dice_game.end.anyway": "End it anyway",
  "dice_game.end.not": "Keep playing",

  "dice_game.ask.theirs": "{name} is {rolls, plural, =0 {building} other {rolling}}",
  "dice_game.ask.roll": "Your turn: roll {dice, plural, =6 {the dice} other {# dice}}",
  "dice_game.ask.reroll":
    "{count, plural, =0 {Tap the dice to keep, and roll the rest} other {Keep dice and roll on, or build now: building ends your rolling}}",
  "dice_game.ask.build": "Tap what glows on your sheet to build {pieces}",
  "dice_game.ask.change":
    "{gold, select, true {Trade gold{joker, select, true { or use a joker} other {}}} other {Use a joker}}, or end your turn",
  "dice_game.ask.done": "These dice buy nothing more",
  "dice_game.ask.gold": `Two gold become which resource?${ENDS_ROLLING}`,
  "dice_game.ask.joker": `Tap the die to turn{makes, select, any {} other { to {makes}}}.${ENDS_ROLLING}`,
  "dice_game.ask.wild": `Turn it to which resource?${ENDS_ROLLING}`,
  "dice_game.ask.end":
    "{count, plural, =0 {You have {rolls, plural, one {a roll} other {# rolls}} left} other {You can still build {pieces}}}. End your turn?",
  "dice_game.ask.end.aids":
    "Nothing is built, and you can still {gold, select, true {trade gold{joker, select, true { or use a joker} other {}}} other {use a joker}}. End your turn?",

  "dice_game.move.roll": "roll",
  "dice_game.move.end": "end the turn",
  "dice_game.move.reroll": "{count, plural, =0 {roll everything again} other {keep {kept}}}",
  "dice_game.move.gold": "trade two gold for {good}",
  "dice_game.move.joker":
    "turn {was} to {good} with {makes, select, any {the desert} other {its}} joker",
  "dice_game.move.build": "build {place}",
  "dice_game.coach.mode": "What the coach tells you",
  "dice_game.coach.mode.hints": "Hints",
  "dice_game.coach.mode.verdicts": "Verdicts only",
  "dice_game.coach.mode.off": "Off",
  "dice_game.coach.hint": "Best: {move}",
  "dice_game.coach.waiting": "Each move gets a verdict here.",
  "dice_game.coach.best": "Your last move was perfect.",
  "dice_game.coach.cost": "Your last move cost {cost, number, ::.00}. Better: {best}.",
  "dice_game.coach.silent": "The coach is silent.",
  "dice_game.coach.cost.short": "Last move\n−{cost, number, ::.00}",
  "dice_game.coach.best.short": "Last move\nperfect",
  "dice_game.coach.expected": "Expected score",
  "dice_game.coach.score": "{expected, number, ::.0}",
  "dice_game.coach.lost": "Given away",
  "dice_game.coach.tally": "{lost, number, ::.00}",
  "dice_game.coach.summary":
    "{lost, plural, =0 {Every move that the coach judged was perfect.} other {The moves that the coach judged gave away {lost, number, ::.00} expected points.}}",
  "dice_game.solving": "The coach is working the game out. Play on meanwhile.",
  "dice_game.solving.expert": "The expert is working the game out, just this once.",
  "dice_game.perfect": "Perfect play averages {mean, number} points.",

  "dice_game.event.turn_began": "Turn {turn} · {seat}",
  "dice_game.event.threw":
    "{count, plural, =0 {{seat} rolled {faces}} other {Kept {kept}, rolled {faces}}}",
  "dice_game.event.gold_traded": "{seat} traded {gold} for {good}",
  "dice_game.event.joker_used": "{seat} used a joker: {was} to {good}",
  "dice_game.event.built": "{seat} built a {piece}{points, plural, =0 {} other { +#}}",
  "dice_game.event.turn_scored": "{seat} built nothing{points, plural, =0 {} other {: #}}",
  "dice_game.event.award_taken": "{seat} took {award}",
  "dice_game.event.award_lost": "{seat} lost {award}",
  "dice_game.event.standstill_near":
    "Nobody is getting further. Unless someone betters their best score within {rounds} rounds, the most points win",
  "dice_game.event.standstill":
    "Nobody has bettered their best score for {rounds} rounds, so the most points win",
  "dice_game.event.won":
    "{seat} {players, plural, one {finished} other {won}} with {points} points",

  "dice_game.help.goal.score":
    "You have {turns} turns to fill your own island. A turn scores all that you build in it, and an empty one costs 2. The highest total wins.",
  "dice_game.help.goal.race":
    "Everyone fills an island of their own, and the first to {target} points wins at once. An empty turn costs nothing.",
  "dice_game.help.road": "Continues a road of yours.{sheet, select, score { 1 point.} other {}}",
  "dice_game.help.settlement":
    "Needs a road to its site. {sheet, select, score {Scores its number, lowest first.} other {1 point.}}",
  "dice_game.help.city":
    "Needs a road to its site. {sheet, select, score {Scores its number, lowest first.} other {2 points.}}",
  "dice_game.help.knight":
    "Needs no road, and earns a joker.{sheet, select, score { Scores its number, lowest first.} other {}}",
  "dice_game.help.coach": "The coach",
  "dice_game.help.coach.text":
    "It knows the score that you would average by playing perfectly from here. A move’s cost is how far it lowers that average, so bad luck never counts against you. Purple marks its choice; with “Verdicts only” it speaks after you move.",

  "dice_game.confirm": "Tap it again to build it.",
};

declare global {
  interface EnglishText {
    dice: typeof text;
  }
}
