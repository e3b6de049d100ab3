import { movesOf, proposedMoves } from "../board/moves";
import type { Tray } from "../dock/Tray";
import type { Game } from "../game";

/** What a phone's dock is busy with. It decides how much of the screen the board keeps. */
export type Stance = "outside" | "opened" | "placing" | "asked" | "offers" | "free";

/** `offersShown` is the player's own word on the open offers, if they have given one. */
export function stanceOf(game: Game, tray: Tray | null, offersShown?: boolean): Stance {
  const { view, table, picking } = game;
  const haggling = view.offers.length > 0;
  if (haggling && offersShown) return "offers";
  if (tray?.opened) return "opened";
  if (picking && movesOf(game).length > 0) return "placing";
  if (tray) return "asked";
  if (haggling && offersShown !== false && proposedMoves(game).length === 0) return "offers";
  return view.me && table.status !== "over" ? "free" : "outside";
}
