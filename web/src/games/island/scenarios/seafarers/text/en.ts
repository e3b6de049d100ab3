export const text = {
  "group.seafarers": "Seafarers",
  "game.new-shores": "New Shores",
  "game.new-shores.help": "Build ships and settle the small islands. The best first voyage.",
  "option.seafarers.board.beginner": "As printed",
  "option.seafarers.board.beginner.help": "The board of the rulebook.",
  "option.new-shores.board.spiral": "Shuffled",
  "option.new-shores.board.spiral.help": "The main island and the small ones are dealt afresh.",

  "terrain.fog": "fog",
  "piece.ship": "ship",
  "piece.pirate": "pirate",
  "source.longest_trade_route": "Longest Trade Route",
  "source.islands": "Islands",
  "counter.route.ships": "Trade route length",
  "pile.hexes": "Hexes still in fog",
  "pile.numbers": "Number tokens left",
  "earns.discovery": "Lifts the fog",
  "earns.island": "Earns island points",

  "ask.found_road_or_ship.mine": "Place a road or a ship beside it",
  "ask.found_road_or_ship": "{names} is placing a road or a ship",
  "ask.coast.soon":
    "Place a {piece, select, city {city} other {settlement}} ({round} of {rounds}). One of the {rounds} must be on the coast",
  "ask.coast.now":
    "Place this {piece, select, city {city} other {settlement}} on the coast: one building must start there",
  "ask.found.road": "Place a road beside it",
  "ask.found.ship": "Place a ship beside it",
  "ask.found.ship.coast": "Place a ship: a building on the coast starts with one",
  "ask.free.road": "Place a free road ({left} to go)",
  "ask.free.ship": "Place a free ship ({left} to go)",
  "ask.free_road_or_ship.mine":
    "Place {left, plural, one {a free road or ship} other {# free roads or ships}}",
  "ask.free_road_or_ship": "{names} is placing free roads or ships",
  "ask.place.move_ship": "Choose a ship to move",
  "ask.move_ship.mine": "Choose where the ship goes",
  "ask.move_ship": "{names} is moving a ship",
  "ask.move_pirate.mine": "Move the pirate",
  "ask.move_pirate": "{names} is moving the pirate",
  "ask.move_robber_or_pirate.mine": "Move the robber (land) or pirate (sea)",
  "ask.move_robber_or_pirate": "{names} is moving the robber or the pirate",
  "choice.ship": "Ship",
  "choice.place_ship": "Ship",
  "choice.move_ship": "Move ship",
  "choice.pirate": "Pirate",
  "reason.no_loose_ship":
    "No ship is free to move. It must be at the loose end of a line, not built this turn, and clear of any pirate.",

  "key.ships": "Ships are roads at sea. Once a turn, you may move one from the end of a line.",
  "key.fog": "Reach fog with a ship or road to see what it hides.",
  "key.island": "Settling a new island earns extra points.",
  "key.pirate": "The pirate robs and stops ships beside him.",

  "event.pirate_moved": "{seat} moved the pirate",
  "event.discovered": "{seat} discovered {terrain}",
  "event.discovered.number": "{seat} discovered {terrain} {number}",
  "event.numbered": "{seat} drew the number {number} for the {ground}",
  "event.island_settled":
    "{seat} settled a new island, for {points, plural, one {# extra point} other {# extra points}}",

  "card.knight.text.pirate":
    "Move the robber or the pirate, and steal a card. Counts towards Largest Army.",
  "card.road_building.text.ships": "Place two roads or ships for free, in any mix.",
  "rules.cost.ship": "Extends your network over water",
  "rules.cost.settlement.ships": "1 point. At your road or ship, never next to another building",
  "rules.ships": "Ships",
  "rules.ships.coast": "At least one of your starting buildings must stand on the coast.",
  "rules.ships.with_ship": "A starting building on the coast takes a ship, not a road.",
  "rules.fog": "Fog",
  "rules.islands": "New islands",
  "rules.islands.bonus":
    "Your first settlement on each island that you did not start on earns {steps, plural, one {{first, plural, one {# extra point} other {# extra points}}} other {extra points ({bonus}, in that order)}}, whoever came before you.",
  "key.regions": "Your first settlement inside each dashed border earns extra points.",
  "rules.islands.bonus.regions":
    "A dashed border marks each region. Your first settlement in each that you did not start in earns {steps, plural, one {{first, plural, one {# extra point} other {# extra points}}} other {extra points ({bonus}, in that order)}}, whoever came before you. All the land in a region counts as one island.",
  "event.island_settled.regions":
    "{seat} settled a new region, for {points, plural, one {# extra point} other {# extra points}}",

  "explain.fog": "Fog. Reach it with a ship or road to see what it hides.",
  "explain.ship": "A ship: a road at sea. The one at the loose end of a line may move once a turn.",
  "explain.pirate": "The pirate. No ship comes or goes beside him until a 7 or a knight moves him.",
  "advice.ship": "Build a ship by {place}",
  "advice.pirate": "Move the pirate to the marked water",
  "advice.move.ship": "Pick up your ship by {place}. The next hint says where it goes",
  "advice.move.move_ship": "Put the ship down by {place}",
};

declare global {
  interface EnglishText {
    seafarers: typeof text;
  }
}
