import type { GameInfo } from "../protocol";
import { LOBBY_DEFAULTS, unprintedIn } from "../shared/setup";
import { type Rules, type Settled, settle } from "./rules";

const USUAL_PLAYERS = 4;

/** The game and its scenarios stay, and whatever no rulebook has goes. */
function printed({ game, players, chosen }: Settled): Partial<Rules> {
  const unprinted = unprintedIn(game, players, chosen);
  const kept = game.options.filter(({ name, scenario }) => scenario && !unprinted.includes(name));
  const scenarios = kept.flatMap(({ name }) => (name in chosen ? [[name, chosen[name]]] : []));
  return {
    wanted: game.house_rule_players.includes(players) ? USUAL_PLAYERS : players,
    chosen: { ...LOBBY_DEFAULTS, ...Object.fromEntries(scenarios) },
    timer: null,
    bank: null,
    pace: "normal",
  };
}

const quick = (): Partial<Rules> => ({
  picked: "base",
  chosen: { ...LOBBY_DEFAULTS, points_to_win: 8, board: "balanced", dice: "deck" },
  timer: 60,
  bank: null,
  pace: "fast",
});

/** The rules of colonist.io's ranked games for two, with the deck for its balanced dice. */
const duel = (): Partial<Rules> => ({
  picked: "base",
  wanted: 2,
  chosen: {
    ...LOBBY_DEFAULTS,
    points_to_win: 15,
    discard_limit: 9,
    friendly_robber: true,
    dice: "deck",
  },
  timer: 60,
  bank: null,
  pace: "fast",
});

const PRESETS = { printed, quick, duel };

const outline = ({ game, players, options }: Settled) =>
  JSON.stringify([game.name, players, options]);

/** Each preset that can seat those who are there, what it changes, and whether it is in force. */
export function presetsOf(offered: GameInfo[], rules: Rules) {
  const now = settle(offered, rules);
  return (Object.keys(PRESETS) as (keyof typeof PRESETS)[]).flatMap((name) => {
    const change = PRESETS[name](now);
    const then = settle(offered, { ...rules, ...change });
    if (name === "duel" && then.players !== change.wanted) return [];
    return [{ name, change, inForce: outline(then) === outline(now) }];
  });
}
