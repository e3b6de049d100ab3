export const text = {
  "group.geographies": "Geographies",
  "game.corsica": "Corsica",
  "game.corsica.help": "Settle its named towns, and race to the crossings in the mountains.",
  "option.corsica.knights.refused": "No printed rules combine it with named towns.",
  "game.new-york": "New York",
  "game.new-york.help": "Settle the state’s named towns, from Niagara to Long Island.",
  "option.new-york.knights.refused": "No printed rules combine it with named towns.",
  "option.erie_canal": "Erie Canal",
  "option.erie_canal.help": "Link two canal towns by road for a tile: a turn of trading at 2:1.",

  "region.ligurian_sea": "Ligurian Sea",
  "region.tyrrhenian_sea": "Tyrrhenian Sea",
  "region.mediterranean_sea": "Mediterranean Sea",
  "region.sardinia": "Sardinia",
  "region.lake_ontario": "Lake Ontario",
  "region.lake_erie": "Lake Erie",
  "region.atlantic_ocean": "Atlantic Ocean",
  "region.canada": "Canada",
  "region.pennsylvania": "Pennsylvania",
  "region.new_jersey": "New Jersey",
  "region.new_england": "New England",
  "region.long_island_sound": "Long Island Sound",

  "good.canal_tile": "canal tile",
  "cards.count.canal_tile": "{count, plural, one {# canal tile} other {# canal tiles}}",
  "card.canal_tile": "Canal tile",
  "card.canal_tile.text":
    "Trade every resource with the bank at 2:1 until your turn ends. Or keep it, to put in an offer to another player.",
  "counter.canal_tiles": "Canal tiles",
  "pile.canal_tiles": "Canal tiles left",
  "source.crossings": "Crossings",
  "earns.chit": "Takes a 1-point chit",
  "earns.canal_tile": "Earns a canal tile",

  "event.built.town": "{seat} built a {piece} at {town}",
  "event.chit_taken": "{seat} reached {at} first, for 1 point",
  "event.canal_joined": "{seat} linked {towns}, for a canal tile",
  "event.canal_tile_played": "{seat} played a canal tile",

  "rules.geography": "Towns",
  "rules.geography.chits":
    "The first road to reach a crossing takes its chit, worth 1 point. Nobody may settle there, and a starting road may not touch one.",
  "rules.geography.no_chits":
    "With five or six players the crossings have no chits. They may be settled like towns, and roads may pass an empty one.",

  "piece.chit": "point chit",
  "explain.chit": "A point chit. The first to reach it by road takes it.",
  "explain.town": "{name}, a town. Settlements go only on towns.",
  "explain.canal_town": "{name}, a canal town. Link two of them by road for a canal tile.",
  "explain.crossing": "{name}, a crossing.",
};

declare global {
  interface EnglishText {
    geographies: typeof text;
  }
}
