/** Treasures, moving number tokens, and dragons. */
export const adventures = {
  "game.treasure-islands": "Treasure Islands",
  "game.treasure-islands.help": "Sail for five islands in the fog, and open the chests you find.",
  "game.into-the-unknown": "Into the Unknown",
  "game.into-the-unknown.help": "Chart a hidden sea. Spend each treasure now, or keep it for good.",
  "game.greater-catan": "Greater Catan",
  "game.greater-catan.help": "A long game of eight cities, where new land takes numbers from home.",
  "game.desert-dragons": "Desert Dragons",
  "game.desert-dragons.help":
    "Every building wakes more dragons. Cross the sea before they attack.",

  "source.treasures": "Treasures",
  "counter.treasures": "Treasures kept",
  "counter.unplaced_harbours": "Harbour to place",
  "counter.dragons_slain": "Dragons slain",
  "pile.harbours": "Harbours left",
  "earns.treasure": "Finds a treasure",
  "earns.number": "Gives new land a number",

  "treasure.found": "You found a treasure",
  "treasure.resource": "Any resource",
  "treasure.two_resources": "Any two resources",
  "treasure.supplies": "Grain, wool and brick",
  "treasure.two_pieces": "Two free roads or ships",
  "treasure.card": "A development card",
  "hoard.kept": "{count} kept",
  "hoard.1": "Hold 2 more cards safely on a 7",
  "hoard.2": "A 2:1 harbour of your choice",
  "hoard.3": "1 point",
  "hoard.4": "A second point",
  "hoard.full": "Nobody keeps more than 4",
  "hoard.final": "You have kept {count} of 4. A kept treasure can never be used.",
  "ask.use_or_keep.mine": "Use the treasure, or keep it",
  "ask.use_or_keep": "{names} is looking at a treasure",
  "ask.take_harbour.mine": "Choose your 2:1 harbour",
  "ask.take_harbour": "{names} is choosing a harbour",
  "ask.place_harbour.mine": "Place your {good} harbour",
  "ask.place_harbour": "{names} is placing a harbour",
  "choice.use_treasure": "Use it now",
  "choice.keep_treasure": "Keep it",
  "choice.place_harbour": "Harbour",

  "ask.move_number.mine": "Choose a number to move from home",
  "ask.move_number": "{names} is moving a number to new land",
  "choice.move_number": "Number",
  "number.title": "The outlined hex needs a number",
  "number.red": "No 6 or 8 may land beside a 6 or 8.",
  "number.own": "It must come from a hex where you have built.",
  "number.last": "Every building there must keep another number.",
  "number.waived":
    "No number meets them all, so {count, plural, one {one condition is} other {# conditions are}} waived.",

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

  "event.treasure_found": "{seat} found a treasure",
  "event.treasure_found.treasure": "{seat} found a treasure: {treasure}",
  "event.treasure_used": "{seat} opened a treasure: {treasure}",
  "event.treasure_kept":
    "{seat} kept a {count, selectordinal, =1 {first} =2 {second} =3 {third} other {fourth}} treasure",
  "event.harbour_taken": "{seat} took the 2:1 harbour for {good}",
  "event.harbour_placed": "{seat} placed the harbour for {good}",
  "event.number_moved": "{seat} moved the {number} from the {source} at home to the new {ground}",
  "event.dragons_gathered":
    "{left, plural, =0 {The last dragons have gathered. The attack begins!} other {{count, plural, one {A dragon} other {# dragons}} came to the deserts, with {left} yet to come}}",
  "event.dragon_landed": "A dragon landed on the {at}",
  "event.dragon_slain": "{seat} slew a dragon on the {at}",
  "event.blocked.dragon": "A dragon blocked {at}",
  "event.overrun": "The dragons have left nobody an income, so the most points win",

  "card.knight.text.dragons": "Slay any one dragon, once the attack has begun. Steals nothing.",
  "rules.seven.text.dragons":
    "Nothing is produced, and anyone with more than {limit} cards discards half. There is no robber: the roller may steal a card from anyone.",
  "rules.awards.text.dragons":
    "The longest line of 5 or more roads and ships is worth 2 points, until someone beats it. There is no Largest Army.",
  "rules.treasures": "Treasures",
  "rules.treasures.find":
    "A road or ship that reaches a chest takes it. It holds resources, two free roads or ships, or a development card.",
  "rules.treasures.use": "It is opened and used at once.",
  "rules.treasures.keep": "Use it at once, or keep it face down for good. Keeping gives:",
  "rules.new_land": "New land",
  "rules.new_land.reach":
    "A hex with an empty ring pays nothing until a road or ship reaches one of its corners. It then gets a number from the stack.",
  "rules.new_land.move":
    "When the stack is empty, you must bring a number from the home island, whose hex then stays bare. No 6 or 8 may land beside another, you must have built at that hex, and every building there must keep a number. If none qualifies, those conditions fall away in that order.",
  "rules.dragons": "Dragons",
  "rules.dragons.gather":
    "Each settlement or city built after the start brings {per_building} more to the deserts. When all {total} are there, they attack.",
  "rules.dragons.spread":
    "A hex beside a dragon then bears a warning. When its number is rolled it pays one last time, and a dragon from the deserts takes it. Dragons never cross the sea.",
  "rules.dragons.block":
    "A road between two dragons counts for nothing, and a building with dragons all round it scores nothing. The coast is safe from both.",
  "rules.dragons.slay":
    "A knight card slays one dragon and frees its hex, until the next one comes.",
};
