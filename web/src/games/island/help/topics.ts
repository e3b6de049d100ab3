import type { GameInfo } from "../../../protocol";
import { chosenValue, optionsAt } from "../../../shared/setup";
import { t, timesText } from "../../../shared/text";
import type { Game } from "../game";
import { firstOf } from "../slots";

/** Where this table's options or its map change what the base game's chapter says. */
export function departuresOf({ table: { options }, layout: { rules } }: Game) {
  return [
    (options.trade_then_build || rules.trade_then_build) && t("rules.strict"),
    (options.player_trades === false || !rules.player_trades) && t("rules.no_trades"),
    rules.longest_road === false && t("rules.no_route"),
  ].filter(Boolean);
}

/** The development cards with their counts, which a map may change. A scenario may have others. */
export function deckOf({ layout }: Game) {
  if (firstOf(layout, ({ Card }) => Card)) return [];
  const deck = Object.entries(layout.rules.deck as Record<string, number>);
  return deck.flatMap(([kind, count]) => (count > 0 ? timesText(t(`card.${kind}`), count) : []));
}

/** What sets this table apart: changed options, and those that come with its player count. */
export const specialOptions = (game: GameInfo, { table }: Game) =>
  optionsAt(game, table.seats.length).filter(
    (option) =>
      chosenValue(option, table.options) !== option.default ||
      (!option.can_be_off &&
        option.default !== false &&
        option.players.length < game.players.length),
  );
