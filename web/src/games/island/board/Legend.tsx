import { t } from "../../../shared/text";
import { EarnsBadge } from "../art/marks";
import { type Game, useGame } from "../game";
import { movesOf } from "./moves";

export function Earns({ kind }: { kind: string }) {
  return (
    <svg class="earns" data-earns={kind} viewBox="-18 -18 36 36" aria-hidden="true">
      <EarnsBadge kind={kind} />
    </svg>
  );
}

export const earningsOf = (game: Game) => [
  ...new Set(game.picking && movesOf(game).flatMap(({ pick }) => pick.earns ?? [])),
];

/** What the badges on the lit places mean. */
export function Legend() {
  const kinds = earningsOf(useGame());
  if (kinds.length === 0) return null;
  return (
    <ul class="legend">
      {kinds.map((kind) => (
        <li key={kind}>
          <Earns kind={kind} /> {t(`earns.${kind}`)}
        </li>
      ))}
    </ul>
  );
}
