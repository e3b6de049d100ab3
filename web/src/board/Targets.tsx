import "./targets.css";
import type { ZoomTransform } from "d3-zoom";
import { PieceArt } from "../art";
import type { Choice, Pick } from "../protocol";
import { isOpen, pieceOf } from "../table/choices";
import { useGame } from "../table/game";
import { listText, t } from "../text";
import { once } from "../ui/Button";
import { Goods } from "../ui/Goods";
import { Earns } from "./Legend";
import { landText, markName, type Place, type Places } from "./places";

interface TargetProps {
  choice: Choice;
  pick: Pick;
  place: Place;
  lens: ZoomTransform;
}

function Target({ choice, pick, place, lens }: TargetProps) {
  const { view, layout, seat, picking, intent, intend, act } = useGame();
  const proposed = intent?.kind === "build" && intent.action === pick.action;
  // A click on the open board could be a slip, so spending cards there takes a second one.
  const state = picking ? "lit" : proposed ? "proposed" : "quiet";
  const lands = place.hexes.flatMap((hex) => view.hexes[hex] ?? []).map(landText);
  const [x, y] = lens.apply([place.x, place.y]);
  const position = { "--x": `${x}px`, "--y": `${y}px` };
  const piece = pieceOf(choice, pick);
  const name = markName(layout, pick.target);
  const earns = pick.earns ?? [];
  const target = t("board.target", {
    choice: t(`choice.${piece === pieceOf(choice) ? choice.key : piece}`),
    place: name ?? pick.target,
    lands: listText(lands),
  });
  const rewards = listText(earns.map((kind) => t(`earns.${kind}`)));
  const badges = earns.map((kind) => <Earns key={kind} kind={kind} />);
  const propose = () => intend({ kind: "build", action: pick.action });
  const build = () => act(pick.action);
  return (
    <>
      <button
        type="button"
        class={`target target-${place.shape}`}
        data-state={state}
        data-occupied={view.pieces.some(({ at }) => at === pick.target)}
        data-action={pick.action}
        style={position}
        aria-label={rewards ? t("board.target.earns", { target, earns: rewards }) : target}
        onClick={picking ? once(build) : proposed ? build : propose}
      >
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          <PieceArt kind={piece} seat={place.shape === "hex" ? null : seat} angle={place.angle} />
        </svg>
        {rewards && <span class="target-earns">{badges}</span>}
        {(name || pick.give) && (
          <span class="target-tag">
            {name} {pick.give && <Goods cards={pick.give} />}
          </span>
        )}
      </button>
      {proposed && (
        <button type="button" class="button primary proposal" style={position} onClick={build}>
          {t("board.build", { piece: t(`piece.${piece}`) })}
          {choice.cost && <Goods cards={choice.cost} />}
          {badges}
        </button>
      )}
    </>
  );
}

/** The places that can be clicked: those of the choice in hand, or else all that I can afford. */
export function Targets({ places, lens }: { places: Places; lens: ZoomTransform }) {
  const { choices, picking } = useGame();
  return (picking ? [picking] : choices)
    .filter((choice) => choice.widget === "board" && isOpen(choice))
    .flatMap((choice) =>
      choice.picks.map((pick) => {
        const place = places.get(pick.target ?? "");
        return (
          place && (
            <Target key={pick.action} choice={choice} pick={pick} place={place} lens={lens} />
          )
        );
      }),
    );
}
