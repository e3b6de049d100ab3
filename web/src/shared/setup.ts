import type { GameInfo, MapReport, NewTable, OptionInfo, TableInfo } from "../protocol";
import { hasText, t, textOr } from "./text";

export type OptionValue = OptionInfo["default"];
export type Chosen = Record<string, OptionValue>;

/** Where a table of people wants something other than the engine's default. */
export const LOBBY_DEFAULTS: Chosen = { roll_for_start: true };

/** A bot that the server's operator added goes by its own name. */
export const botName = (bot: string) => (hasText(`bot.${bot}`) ? t(`bot.${bot}`) : bot);

export const preferredBot = (bots: string[]) =>
  bots.includes("normal") ? "normal" : (bots[0] ?? null);

const BOT_ORDER = ["easy", "normal", "expert", "random"];

/** The catalogue's bots in the lobby's order, with any that it does not know at the end. */
export const botsInOrder = (bots: string[]) => [
  ...new Set([...BOT_ORDER.filter((bot) => bots.includes(bot)), ...bots]),
];

/** The lobby's name for the game that plays an uploaded map. */
export const OWN_MAP = "map";

/** A game as it is with an uploaded map in place of its board. */
export function withMap(game: GameInfo, map: MapReport | null): GameInfo {
  const players = game.players.filter((count) => map?.players.includes(count) ?? true);
  const options = game.options.map((option) => {
    const barred: OptionValue[] = map?.barred?.[option.name] ?? [];
    return { ...option, values: option.values.filter((value) => !barred.includes(value)) };
  });
  return { ...game, name: OWN_MAP, players, options };
}

/** What a table plays. An option that makes another game of it has a message `game.with.OPTION`. */
export function titleOf({ game, map, options }: Pick<TableInfo, "game" | "map" | "options">) {
  // A map's name is a user's text.
  if (map !== null) return map || t("map.unnamed");
  const title = t(`game.${game}`);
  const key = Object.keys(options)
    .filter((name) => options[name])
    .map((name) => `game.with.${name}`)
    .find(hasText);
  return key ? t(key, { game, title }) : title;
}

function withinLimits(option: OptionInfo, players: number): OptionInfo {
  const barred = option.limits.filter((limit) => players > limit.max_players);
  const values = option.values.filter((value) => !barred.some((limit) => limit.value === value));
  return { ...option, values };
}

/** The options that apply to this many players, each with only the values that do. */
export const optionsAt = (game: GameInfo, players: number) =>
  game.options
    .map((option) => withinLimits(option, players))
    .filter((option) => option.players.includes(players) && option.values.length > 0);

/** A value that was chosen for another player count gives way to the default. */
export function chosenValue(option: OptionInfo, chosen: Chosen): OptionValue {
  const value = chosen[option.name];
  return option.values.find((allowed) => allowed === value) ?? option.default;
}

export const isOn = (option: OptionInfo, chosen: Chosen) => Boolean(chosenValue(option, chosen));

export const clashes = (a: OptionInfo, b: OptionInfo) =>
  a.excludes.includes(b.name) || b.excludes.includes(a.name);

/** Those that can take effect: what each needs is on, and nothing that is on excludes it. */
export function optionsInForce(game: GameInfo, players: number, chosen: Chosen) {
  const offered = optionsAt(game, players);
  const on = offered.filter((option) => isOn(option, chosen));
  return offered.filter(
    ({ name, needs }) =>
      (!needs || on.some((other) => other.name === needs)) &&
      !on.some((other) => other.excludes.includes(name)),
  );
}

/** Only what differs from the default and can take effect. */
export function optionsToSend(game: GameInfo, players: number, chosen: Chosen) {
  const options: NewTable["options"] = {};
  for (const option of optionsInForce(game, players, chosen)) {
    const value = chosenValue(option, chosen);
    if (value !== null && value !== option.default) options[option.name] = value;
  }
  return options;
}

/** The chosen options that no rulebook combines with this game, or with each other. */
export function unprintedIn(game: GameInfo, players: number, chosen: Chosen) {
  const sent = optionsToSend(game, players, chosen);
  return [...new Set(game.unprinted.filter((set) => set.every((name) => name in sent)).flat())];
}

export function valueText(option: string, value: OptionValue) {
  const word = String(value ?? "default");
  return textOr(`option.${option}.${word}`, typeof value === "string" ? word : t(`option.${word}`));
}

export const helpText = (option: string, value: OptionValue) =>
  textOr(`option.${option}.${value}.help`, textOr(`option.${option}.help`, ""));
