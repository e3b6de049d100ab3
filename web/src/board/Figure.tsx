import { KnightArt, LairArt, MetropolisArt, PieceArt } from "../art";
import type { Piece } from "../protocol";

/** On a knight that is active, but cannot act until its next turn. */
const WAITING = (
  <g class="knight-waiting" transform="translate(24 22)">
    <circle r="12" />
    <path d="M0-7V0L5 3" />
  </g>
);

/** One piece, with whatever state it has. */
export function Figure({ piece, angle }: { piece: Piece; angle: number }) {
  const { kind, seat, level, active, ready, track, toppled } = piece;
  if (kind === "lair") return <LairArt strength={level ?? undefined} />;
  if (track) return <MetropolisArt track={track} />;
  if (kind !== "knight") {
    return <PieceArt kind={toppled ? "toppled_city" : kind} seat={seat} angle={angle} />;
  }
  return (
    <>
      <KnightArt seat={seat} level={level ?? 1} active={Boolean(active)} />
      {active && !ready && WAITING}
    </>
  );
}
