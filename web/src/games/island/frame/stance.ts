import { movesOf } from "../board/moves";
import type { Tray } from "../dock/Tray";
import type { Game } from "../game";

/** What a phone's dock is busy with. It decides how much of the screen the board keeps. */
export type Stance = "outside" | "opened" | "placing" | "asked" | "offers" | "free";

export function stanceOf(game: Game, tray: Tray | null, offersAside: boolean): Stance {
  const { view, table, picking } = game;
  if (tray?.opened) return "opened";
  if (picking && movesOf(game).length > 0) return "placing";
  if (tray) return "asked";
  if (view.offers.length > 0 && !offersAside) return "offers";
  return view.me && table.status !== "over" ? "free" : "outside";
}
