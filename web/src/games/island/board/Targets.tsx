import "./targets.css";
import type { ZoomTransform } from "d3-zoom";
import { Emblem, PieceArt, PieceIcon } from "../../../shared/art";
import { hasText, listText, t } from "../../../shared/text";
import { Goods } from "../../../shared/ui/Goods";
import { isTouch } from "../../../shared/ui/keys";
import { compact } from "../../../shared/ui/screen";
import { isOpen } from "../../../table/choices";
import { hinted } from "../../../table/Hint";

import { proposalOf, useGame } from "../game";
import { isOrder } from "../orders";
import { lookUp } from "../slots";
import { pointedAt } from "./HarbourPreview";
import { type Move, movesOf, propose } from "./moves";
import { badgesOf, labelOf, Proposal, pieceIn } from "./Proposal";
import { landText, markName, type Place, type Places } from "./places";

/** More places than this are drawn only while in sight, and without a preview or a pulse. */
const CROWD = 200;

interface TargetProps {
  /** There are two on a coast that takes a road or a ship. */
  moves: [Move, ...Move[]];
  place: Place;
  lens: ZoomTransform;
  crowded: boolean;
}

/** A harbour lies beside its place, so the board draws it, under the places around. */
function previewing(action: string) {
  const show = () => {
    pointedAt.value = action;
  };
  const hide = () => {
    if (pointedAt.value === action) pointedAt.value = null;
  };
  return { onPointerEnter: show, onFocus: show, onPointerLeave: hide, onBlur: hide };
}

function Target({ moves, place, lens, crowded }: TargetProps) {
  const game = useGame();
  const { view, layout, seat, picking, decision, intent, intend, act } = game;
  const [move] = moves;
  const { choice, pick } = move;
  const proposed = proposalOf(intent) === pick.action;
  const lifted = intent?.kind === "choose" ? intent.first : undefined;
  const inHand = lifted === pick.action;
  const lit = picking && !(lifted && pick.then);
  const state = inHand ? "lifted" : proposed ? "proposed" : lit ? "lit" : "quiet";
  const lands = place.hexes.flatMap((hex) => view.hexes[hex] ?? []).map(landText);
  const [x, y] = lens.apply([place.x, place.y]);
  const position = { "--x": `${x}px`, "--y": `${y}px` };
  const piece = pieceIn(move);
  const name = markName(layout, pick.target);
  const target = t("board.target", {
    choice: listText(moves.map(labelOf), "disjunction"),
    place: name ?? pick.target,
    lands: listText(lands) || t("terrain.sea"),
  });
  const rewards = listText((pick.earns ?? []).map((kind) => t(`earns.${kind}`)));
  const label = rewards ? t("board.target.earns", { target, earns: rewards }) : target;
  // With a new meaning the place is held, so the bounce of a double tap confirms nothing.
  const confirms = proposed && isTouch();
  const mixed = decision.filter((each) => each.widget === "board" && isOpen(each)).length > 1;

  function click() {
    const play = () => act(...move.actions);
    if (!picking && isOrder(choice))
      intend(proposed ? null : { kind: "build", action: pick.action });
    else if (pick.then) intend(inHand ? null : propose(game, move));
    else if (moves.length > 1) intend(propose(game, move));
    else if (picking && !isTouch()) play();
    // A finger can slip, and so can a click on the open board, so those take a second one.
    else if (proposed) play();
    else intend(propose(game, move));
  }

  return (
    <>
      <button
        type="button"
        class={`target target-${place.shape}`}
        data-state={state}
        data-kind={piece}
        data-hinted={moves.some((each) => each.pick.action === hinted(game))}
        data-occupied={view.pieces.some(
          ({ at, kind }) => at === pick.target && !lookUp("placements", kind)?.collectable,
        )}
        data-action={pick.action}
        data-at={pick.target}
        style={{ ...position, "--angle": `${place.angle}deg` }}
        aria-label={confirms ? t("place.again", { place: label }) : label}
        onClick={click}
        {...(piece === "harbour" && previewing(pick.action))}
      >
        {!crowded &&
          hasText(`piece.${piece}`) &&
          moves.length === 1 &&
          !isOrder(choice) &&
          !pick.then && (
            <svg viewBox="-50 -50 100 100" aria-hidden="true">
              <PieceArt
                kind={piece}
                seat={place.shape === "hex" ? null : seat}
                angle={place.angle}
              />
            </svg>
          )}
        {mixed && (
          <span class="target-pieces">
            {moves.map((each) => (
              <PieceIcon
                key={each.pick.action}
                class="target-piece"
                kind={pieceIn(each)}
                seat={seat}
              />
            ))}
          </span>
        )}
        {rewards && <span class="target-earns">{badgesOf(move)}</span>}
        {pick.then && !isOrder(choice) && (
          <span class="target-earns">
            <Emblem name="exchange" class="earns" />
          </span>
        )}
        {(name || pick.give) && (
          <span class="target-tag">
            {name} {pick.give && <Goods cards={pick.give} />}
          </span>
        )}
      </button>
      {proposed && !compact.value && <Proposal moves={moves} position={position} />}
    </>
  );
}

interface Props {
  places: Places;
  lens: ZoomTransform;
  size: { width: number; height: number };
}

/** The places that can be clicked: those of the choice in hand, or else all that I can afford. */
export function Targets({ places, lens, size }: Props) {
  const byPlace = new Map<string, [Move, ...Move[]]>();
  for (const move of movesOf(useGame())) {
    const at = move.pick.target ?? "";
    const earlier = byPlace.get(at);
    byPlace.set(at, earlier ? [...earlier, move] : [move]);
  }
  const crowded = byPlace.size > CROWD;
  const inSight = (place: Place) => {
    const [x, y] = lens.apply([place.x, place.y]);
    return x > 0 && x < size.width && y > 0 && y < size.height;
  };
  const targets = [...byPlace].map(([at, moves]) => {
    const place = places.get(at);
    if (!place || (crowded && !inSight(place))) return null;
    return <Target key={moves[0].pick.action} {...{ moves, place, lens, crowded }} />;
  });
  // The unit is set here, not on the board, where each zoom would restyle all of the scenery.
  return (
    <div class="targets" data-crowded={crowded} style={{ "--unit": `${lens.k}px` }}>
      {targets}
    </div>
  );
}
