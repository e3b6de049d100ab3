import type { Game } from "../../game";

const DRAWS = ["progress_drawn", "victory_card_drawn"];

/** The last attack, while a city has yet to be given up or a card to be drawn for it. */
function unsettled(events: Game["events"], asked?: string) {
  const index = events.findLastIndex(({ kind }) => kind === "barbarians_attacked");
  const attack = events[index];
  if (attack?.kind !== "barbarians_attacked") return null;
  // A treasure lets its finder pick a deck too.
  const drawn = events.slice(index).filter(({ kind }) => DRAWS.includes(kind)).length;
  const owed = attack.heroes.length > 1 && drawn < attack.heroes.length;
  return asked === "pillage" || (owed && (asked === "pick_deck" || asked === "put_back"))
    ? attack
    : null;
}

/** The attack that is being settled, or else the next one as it would go now. */
export function attackOf({ view: { barbarians, ask }, events }: Pick<Game, "view" | "events">) {
  if (!barbarians) return null;
  const last = unsettled(events, ask?.key);
  if (!last) return { ...barbarians, landed: false };
  const { strength, contributions, heroes, losers } = last;
  return { ...barbarians, strength, contributions, heroes, losers, distance: 0, landed: true };
}

export type Attack = NonNullable<ReturnType<typeof attackOf>>;
