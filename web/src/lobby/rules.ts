import type { GameInfo, MapReport, TableInfo } from "../protocol";
import { type Chosen, LOBBY_DEFAULTS, OWN_MAP, optionsToSend, withMap } from "../shared/setup";

/** What is chosen for a table, in the lobby or in its waiting room. */
export interface Rules {
  picked: string | null;
  map: MapReport | null;
  /** The number of players, which gives way if the game is not for so many. */
  wanted: number;
  chosen: Chosen;
  hints: boolean;
  timer: number | null;
  bank: number | null;
  pace: TableInfo["pace"];
}

/** The catalogue's games, and the one that plays an uploaded map. */
export function gamesWithMap(games: GameInfo[], map: MapReport | null) {
  const host = games.find(({ takes_map }) => takes_map);
  return host ? [...games, withMap(host, map)] : games;
}

/** The games that can seat this many, each with only the counts that do. */
export const gamesFor = (games: GameInfo[], people: number) =>
  games
    .map((game) => ({ ...game, players: game.players.filter((count) => count >= people) }))
    .filter(({ players }) => players.length > 0);

/** What the choices come to, once each that cannot take effect has given way. */
export function settle(offered: GameInfo[], { picked, map, wanted, ...rules }: Rules) {
  const game = (offered.find(({ name }) => name === picked) ?? offered[0]) as GameInfo;
  const own = game.name === OWN_MAP;
  const players = game.players.find((count) => count >= wanted) ?? Math.max(...game.players);
  const fixed = (own && map?.fixed?.[players]) || {};
  const chosen = { ...rules.chosen, ...fixed };
  return { game, own, players, fixed, chosen, options: optionsToSend(game, players, chosen) };
}

export type Settled = ReturnType<typeof settle>;

/** The server's name for the game. */
export const nameToSend = (games: GameInfo[], { game, own }: Settled) =>
  (own && games.find(({ takes_map }) => takes_map)?.name) || game.name;

/** The choices that a table stands for. Only its maker's browser has the report on its map. */
export function rulesOf(table: TableInfo, games: GameInfo[], known: MapReport | null): Rules {
  const own = games.find(({ name }) => name === table.game)?.options ?? [];
  // An option that the table's game has and does not list is at the engine's default.
  const unasked = Object.entries(LOBBY_DEFAULTS).filter(([name]) =>
    own.every((option) => option.name !== name),
  );
  return {
    picked: table.map === null ? table.game : OWN_MAP,
    map: known && known.name === table.map ? known : null,
    wanted: table.seats.length,
    chosen: { ...Object.fromEntries(unasked), ...table.options },
    hints: table.hints,
    timer: table.timer,
    bank: table.bank,
    pace: table.pace,
  };
}
