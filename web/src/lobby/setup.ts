import type { GameInfo, NewTable, OptionInfo } from "../protocol";

export type OptionValue = OptionInfo["default"];
export type Chosen = Record<string, OptionValue>;

/** Where a table of people wants something other than the engine's default. */
export const LOBBY_DEFAULTS: Chosen = { roll_for_start: true };

export const preferredBot = (bots: string[]) =>
  bots.includes("normal") ? "normal" : (bots[0] ?? null);

export const optionsAt = (game: GameInfo, players: number) =>
  game.options.filter((option) => option.players.includes(players) && option.values.length > 0);

export function chosenValue(option: OptionInfo, chosen: Chosen): OptionValue {
  const value = chosen[option.name];
  return value === undefined ? option.default : value;
}

/** Only what differs from the default and applies to this many players. */
export function optionsToSend(game: GameInfo, players: number, chosen: Chosen) {
  const options: NewTable["options"] = {};
  for (const option of optionsAt(game, players)) {
    const value = chosenValue(option, chosen);
    if (value !== null && value !== option.default) options[option.name] = value;
  }
  return options;
}
