/**
 * Each names a folder of `../scenarios`, as the server's registry does. Their slots are filled in
 * this order, so a new scenario goes last.
 */
export const NAMES = [
  "geographies",
  "seafarers",
  "greater_catan",
  "treasures",
  "desert_dragons",
  "helpers",
  "best_friends",
  "knights",
  "great_canal",
  "enchanted_land",
  "harbourmaster",
  "four_islands",
  "fog_islands",
  "through_the_desert",
  "cloth_trade",
  "wonders",
  "pirate_islands",
  "forgotten_tribe",
  "new_world",
];
