import type { Game } from "../../game";

/** The decisions that settle an attack. */
const AFTERMATH = ["pillage", "pick_deck"];

/** The attack that is being settled, or else the next one as it would go now. */
export function attackOf({ view: { barbarians, ask }, events }: Pick<Game, "view" | "events">) {
  if (!barbarians) return null;
  const settling = AFTERMATH.includes(ask?.key ?? "");
  const last = settling ? events.findLast(({ kind }) => kind === "barbarians_attacked") : null;
  if (last?.kind !== "barbarians_attacked") return { ...barbarians, landed: false };
  const { strength, contributions, heroes, losers } = last;
  return { ...barbarians, strength, contributions, heroes, losers, distance: 0, landed: true };
}

export type Attack = NonNullable<ReturnType<typeof attackOf>>;
