import type { GameInfo } from "../../../protocol";
import { chosenValue, optionsAt } from "../../../shared/setup";
import { t } from "../../../shared/text";
import type { Game } from "../game";
import { firstOf } from "../slots";
import { wordingOf } from "../wording";

/** The rules of every island, as the options and the map of this table have them. */
export function topicsOf(game: Game) {
  const { view, layout, seat } = game;
  const { options } = game.table;
  const { rules } = layout;
  const players = options.player_trades !== false && rules.player_trades;
  const harbours =
    view.harbours.some(({ by }) => by === "building") ||
    firstOf(layout, (scenario) => scenario.bringsHarbours?.(game));
  const hasAwards =
    rules.longest_road !== false || view.players.some(({ sources }) => "largest_army" in sources);
  const sentences = {
    turn: ["text", options.trade_then_build || rules.trade_then_build ? "strict" : "free"],
    trade: [players ? "players" : "no_players", "bank", ...(harbours ? ["harbours"] : [])],
    seven: ["text"],
    ...(hasAwards && { awards: ["text"] }),
    cards: ["text"],
  };
  const limit = view.players[seat ?? 0]?.hand_limit;
  return Object.entries(sentences).map(([topic, names]) => ({
    title: t(wordingOf(`rules.${topic}`, layout)),
    text: names.map((name) => t(wordingOf(`rules.${topic}.${name}`, layout), { limit })).join(" "),
  }));
}

const CARDS = ["knight", "road_building", "year_of_plenty", "monopoly", "victory_point"];

/** A map may leave some kinds out of its deck. */
export const cardsOf = ({ layout }: Game) =>
  firstOf(layout, ({ deck }) => deck?.kinds) ??
  CARDS.filter((kind) => (layout.rules.deck as Record<string, number>)[kind]);

/** What sets this table apart: changed options, and those that come with its player count. */
export const specialOptions = (game: GameInfo, { table }: Game) =>
  optionsAt(game, table.seats.length).filter(
    (option) =>
      chosenValue(option, table.options) !== option.default ||
      (!option.can_be_off &&
        option.default !== false &&
        option.players.length < game.players.length),
  );
