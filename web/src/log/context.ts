import { markName } from "../board/places";
import { defenceOf } from "../knights/Barbarians";
import type { Event } from "../protocol";
import type { Game } from "../table/game";

/** Facts that an event's message may use beside its own. Null stands for one that does not hold. */
export function contextOf(event: Event, { view, layout }: Game) {
  const { at, seat, other, piece, heroes, seats, contributions } = event;
  return {
    town: markName(layout, at) ? at : null,
    ground: at ?? null,
    dragons: view.dragons ? true : null,
    knights: view.barbarians ? true : null,
    own: seat === other || null,
    line: piece ?? null,
    tied: ((heroes ?? seats ?? []) as number[]).length > 1,
    defence: defenceOf((contributions ?? []) as number[]),
  };
}
