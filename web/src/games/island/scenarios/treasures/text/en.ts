export const text = {
  "group.adventures": "Adventures",
  "game.treasure-islands": "Treasure Islands",
  "game.treasure-islands.help": "Sail for five islands in the fog, and open the chests you find.",
  "game.into-the-unknown": "Into the Unknown",
  "game.into-the-unknown.help": "Chart a hidden sea. Spend each treasure now, or keep it for good.",

  "source.treasures": "Treasures",
  "counter.treasures": "Treasures kept",
  "counter.unplaced_harbours": "Harbour to place",
  "pile.harbours": "Harbours left",
  "earns.treasure": "Finds a treasure",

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
  "choice.done.take_harbour": "Take no harbour",
  "choice.use_treasure": "Use it now",
  "choice.keep_treasure": "Keep it",

  "event.treasure_found": "{seat} found a treasure",
  "event.treasure_found.treasure": "{seat} found a treasure: {treasure}",
  "event.treasure_used": "{seat} opened a treasure: {treasure}",
  "event.treasure_kept":
    "{seat} kept a {count, selectordinal, =1 {first} =2 {second} =3 {third} other {fourth}} treasure",
  "event.harbour_declined": "{seat} took no harbour",
  "event.harbour_taken": "{seat} took the 2:1 harbour for {good}",

  "rules.treasures": "Treasures",
  "rules.treasures.use": "It is opened and used at once.",
  "rules.treasures.keep": "Use it at once, or keep it face down for good. Keeping gives:",

  "key.treasure": "The first ship or road to reach a chest takes it.",
  "rules.fog.barren": "Sea or desert pays you a treasure instead.",

  "treasure.card.knights": "A progress card",

  "piece.treasure": "treasure",
  "explain.treasure": "A treasure. The first ship or road to reach it takes it.",
  "advice.use.treasure": "Use the treasure now",
  "advice.keep.treasure": "Keep the treasure face down",
  "advice.done.take_harbour": "Take no harbour",
  "advice.take.harbour": "Take the 2:1 harbour for {thing}",
};

declare global {
  interface EnglishText {
    treasures: typeof text;
  }
}
