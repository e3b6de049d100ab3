import "./table";
import type { Game } from "../game";

const NAMES = ["Ann", "Bo", "Cy"];

type Parts = { view?: object; layout?: object; rules?: object; options?: object };

/** As much of a small table as the page's words need, for tests. Ann is asked, and I am Ann. */
export const testGame = ({ view, layout, rules, options = {}, ...rest }: Parts & object = {}) =>
  ({
    seat: 0,
    events: [],
    choices: [],
    intent: null,
    nameOf: (seat: number) => NAMES[seat] ?? "",
    table: { game: "base", map: null, seats: NAMES, options },
    layout: {
      scenarios: [],
      marks: [],
      sites: [{ id: "A1.S", hexes: ["A1", "A2", "A3"] }],
      links: [{ id: "A3/E", hexes: ["A3"] }],
      rules: { player_trades: true, ...rules },
      ...layout,
    },
    view: {
      turn: 5,
      active: 0,
      waiting_for: [0],
      hexes: {
        A1: { terrain: "hills", number: 5 },
        A2: { terrain: "forest", number: 9 },
        A3: { terrain: "sea", number: null },
      },
      players: NAMES.map(() => ({ points: 3, hand_limit: 7 })),
      pieces: [],
      harbours: [],
      offers: [],
      ...view,
    },
    ...rest,
  }) as unknown as Game;
