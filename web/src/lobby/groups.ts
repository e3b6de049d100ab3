import type { GameInfo } from "../protocol";

export type Group = [GameInfo, ...GameInfo[]];

/** The games by group, in the catalogue's order. A game of no group stands alone. */
export function groupsOf(games: GameInfo[]) {
  const groups = new Map<string, Group>();
  for (const game of games) {
    const key = game.group ? `group ${game.group}` : game.name;
    const earlier = groups.get(key);
    groups.set(key, earlier ? [...earlier, game] : [game]);
  }
  return [...groups.values()];
}
