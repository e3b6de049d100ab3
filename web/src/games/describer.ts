import type { TableContext } from "../table/context";
import type { Describe } from "../table/HintedMoves";

/** Puts actions into words outside a table, with the code of whichever family the game is. */
export async function describerFor(game: TableContext): Promise<Describe> {
  const { view, layout } = game;
  if (view.family === "island" && layout.family === "island") {
    const { describeMove } = await import("./island/IslandTable");
    return (action) => describeMove({ ...game, view, layout }, action);
  }
  if (view.family === "dice" && layout.family === "dice") {
    const { describeMove } = await import("./dice/DiceTable");
    return (action) => describeMove({ ...game, view, layout }, action);
  }
  const { describeMove } = await import("./cards/CardTable");
  return (action) => (view.family === "cards" ? describeMove({ ...game, view }, action) : action);
}
