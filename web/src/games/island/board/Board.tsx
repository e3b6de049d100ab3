import "./board.css";
import { pointer } from "d3-selection";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../../shared/text";
import { useListener } from "../../../shared/ui/hooks";
import { isTouch } from "../../../shared/ui/keys";
import { notify } from "../../../shared/ui/Notice";
import { useGame } from "../game";
import { explainAt } from "../learning/explain";
import { Slot } from "../slots";
import { showAll, useCamera } from "./camera";
import { HarbourPreview } from "./HarbourPreview";
import { Island } from "./Island";
import { MarkedMoves } from "./MarkedMoves";
import { movesOf, nearestMove, propose } from "./moves";
import { Names } from "./Names";
import { Narration } from "./Narration";
import { OutlinedHexes } from "./OutlinedHexes";
import { Pieces } from "./Pieces";
import { placesOf, worthSeeing } from "./places";
import { RolledHexes } from "./RolledHexes";
import { Targets } from "./Targets";
import { isTurned } from "./turning";

/** A finger that misses a lit place by no more than this many pixels still means it. */
const FINGER = 26;

/** Below this many pixels per unit, the number tokens are drawn larger, to stay readable. */
const DISTANT = 0.3;
/** Below this many they are larger still, as on a phone with a sea for six. */
const REMOTE = 0.24;

/** Below this many, names would hide the board. */
const NAMELESS = 0.15;

export function Board() {
  const game = useGame();
  const { layout, view, picking, intent, intend } = game;
  const places = useMemo(() => placesOf(layout), [layout]);
  const moves = movesOf(game);
  const targets = moves.flatMap(({ pick }) => pick.target ?? []);
  const { frame, size, lens, edges, vast, closeIn } = useCamera(worthSeeing(view, places, targets));
  const turned = isTurned(layout);
  useEffect(() => void showAll(), [turned]);
  const mine = view.pieces.filter(({ seat }) => vast && seat !== null && seat === view.seat);
  const sought =
    picking?.widget === "board" ? [...targets, view.ask?.params.at] : mine.map(({ at }) => at);
  const lit = sought.join();
  useEffect(() => {
    const spots = lit.split(",").flatMap((id) => places.get(id) ?? []);
    return closeIn(
      spots,
      spots.some(({ shape }) => shape !== "hex"),
    );
  }, [closeIn, lit, places]);
  const named = layout.marks.length > 0;

  useListener(document, "click", (event) => {
    const target = event.target as Element;
    if (target.closest("button")) return;
    const [x, y] = lens.invert(pointer(event, frame.current));
    const onBoard = frame.current?.contains(target);
    const meant =
      onBoard && picking && isTouch() && nearestMove(moves, places, { x, y }, FINGER / lens.k);
    if (meant) return intend(propose(game, meant));
    if (intent?.kind === "build" || (intent?.kind === "choose" && intent.first))
      return intend(null);
    const explanation = onBoard && explainAt(game, places, { x, y });
    if (explanation) notify(explanation.text, explanation.rule);
  });

  return (
    <section
      ref={frame}
      class="board"
      data-named={named}
      data-turned={turned}
      data-distant={lens.k < DISTANT}
      data-remote={lens.k < REMOTE}
      aria-label={t("board.label")}
    >
      {/* Two layers, so that a moving piece does not repaint the scenery. */}
      <svg class="board-layer" aria-hidden="true">
        <g transform={lens.toString()}>
          <Island places={places} />
        </g>
      </svg>
      <svg class="board-layer" aria-hidden="true">
        <g transform={lens.toString()}>
          <RolledHexes places={places} />
          <OutlinedHexes places={places} />
          <Slot name="UnderPieces" places={places} />
          <Pieces places={places} />
          <Slot name="OverPieces" places={places} />
          <HarbourPreview places={places} />
          {named && lens.k > NAMELESS && (
            <Names places={places} targets={targets} scale={lens.k} {...edges} />
          )}
        </g>
      </svg>
      <Narration places={places} />
      <Targets places={places} lens={lens} size={size} />
      <MarkedMoves places={places} lens={lens} />
    </section>
  );
}
