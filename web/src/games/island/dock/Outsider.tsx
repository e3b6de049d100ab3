import { t } from "../../../shared/text";
import { Onlooker } from "../../../table/people/Onlooker";
import { Results } from "../../../table/results/Results";
import type { Game } from "../game";
import { useGame } from "../game";
import { firstOf } from "../slots";

function endingOf(game: Game) {
  const { events, view, layout } = game;
  const exhausted = events.some(({ kind }) => kind === "exhausted");
  if (exhausted) return t("end.exhausted", { target: view.target });
  return firstOf(layout, (scenario) => scenario.ending?.(game));
}

/** What stands in place of the actions for a spectator, and for everyone once the game is over. */
export function Outsider() {
  const game = useGame();
  return game.table.status === "over" ? <Results ending={endingOf(game)} /> : <Onlooker />;
}
