export const text = {
  "key.number": "An empty ring gets a number once reached.",

  "game.greater-catan": "Greater Catan",
  "game.greater-catan.help": "A long game of eight cities, where new land takes numbers from home.",

  "earns.number": "Gives new land a number",

  "ask.move_number.mine": "Choose a number to move from home",
  "ask.move_number": "{names} is moving a number to new land",
  "choice.move_number": "Number",
  "number.title": "The outlined hex needs a number",
  "number.red": "No 6 or 8 may land beside a 6 or 8.",
  "number.own": "It must come from a hex where you have built.",
  "number.last": "Every building there must keep another number.",
  "number.waived":
    "No number meets them all, so {count, plural, one {one condition is} other {# conditions are}} waived.",

  "event.number_moved": "{seat} moved the {number} from the {source} at home to the new {ground}",

  "rules.new_land": "New land",
  "advice.number": "Bring the number from {place} to the new land",
};

declare global {
  interface EnglishText {
    greater_catan: typeof text;
  }
}
