import { markName } from "../board/places";
import { defenceOf } from "../knights/Barbarians";
import type { Event } from "../protocol";
import type { Game } from "../table/game";
import { byAqueduct } from "./aqueduct";

/** Whether a hex was blocked by drought, and not by the robber. */
function wasDry(event: Event, { view, events }: Game) {
  if (!view.canal || view.hexes[String(event.at)]?.terrain !== "fields") return false;
  const finished = events.findIndex(({ kind }) => kind === "canal_finished");
  return finished < 0 || events.indexOf(event) < finished;
}

/** Facts that an event's message may use beside its own. Null stands for one that does not hold. */
export function contextOf(event: Event, game: Game) {
  const { view, layout } = game;
  const { kind, at, seat, other, piece, heroes, seats, contributions } = event;
  return {
    town: markName(layout, at) ? at : null,
    ground: at ?? null,
    dragons: view.dragons ? true : null,
    knights: view.barbarians ? true : null,
    dry: (kind === "blocked" && wasDry(event, game)) || null,
    aqueduct: (kind === "took" && byAqueduct(event, game.events, view.hexes)) || null,
    own: seat === other || null,
    line: piece ?? null,
    tied: ((heroes ?? seats ?? []) as number[]).length > 1,
    defence: defenceOf((contributions ?? []) as number[]),
  };
}
