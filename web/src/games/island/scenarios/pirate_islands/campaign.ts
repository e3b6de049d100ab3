import type { Game } from "../../game";

export const FACES = [1, 2, 3, 4, 5, 6];

export function campaignOf({ view }: Game, seat: number) {
  const counters = view.players[seat]?.counters;
  return {
    warships: counters?.warships ?? 0,
    strength: counters?.fortress ?? 0,
    missing: view.campaigns?.[seat]?.ahead.length ?? 0,
  };
}

/** The faces of the die that win an attack, that cost one ship, and that cost two. */
export const oddsOf = (warships: number) => ({
  win: FACES.filter((face) => face < warships),
  tie: FACES.filter((face) => face === warships),
  lose: FACES.filter((face) => face > warships),
});

export const fleetOf = ({ layout: { rules } }: Game) => ({
  course: rules.fleet as string[],
  truce: rules.fleet_truce as string[],
});

/** The least face of the lower die that takes the fleet to a hex on the next roll, if any does. */
export function stopFace(game: Game, hex: string) {
  const { course } = fleetOf(game);
  const from = course.indexOf(game.view.fleet ?? "");
  if (from < 0 || hex === game.view.fleet) return undefined;
  return FACES.find((face) => course[(from + face) % course.length] === hex);
}
