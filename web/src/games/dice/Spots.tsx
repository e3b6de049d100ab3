import type { ComponentChildren } from "preact";
import type { SheetStanding } from "../../protocol";
import { PieceArt } from "../../shared/art";
import { about } from "../../shared/rules";
import { cardsText, t } from "../../shared/text";
import { isTouch } from "../../shared/ui/keys";
import { notify } from "../../shared/ui/Notice";
import { whyClosed } from "../../table/choices";
import { jokerArt, PRINTED } from "./art/sheet";
import { type DiceGame, useDiceGame } from "./game";
import { artOf, moveTo, type Place, placesOf } from "./places";
import { nameOfPlace } from "./words";

function whyNot(game: DiceGame, standing: SheetStanding, { id, kind, points }: Place) {
  const { layout } = game;
  if (standing.built.includes(id)) return t("reason.already_built");
  if (!standing.open.includes(id)) {
    const waits = (other: Place) =>
      other.kind === kind && other.points < points && !standing.built.includes(other.id);
    return t(placesOf(layout).some(waits) ? "reason.out_of_order" : "reason.no_road_there");
  }
  const choice = game.choice(kind);
  if (choice?.closed && choice.closed.key !== "not_on_dice") return whyClosed(choice) as string;
  return t("dice_game.takes", {
    piece: t(`piece.${kind}`),
    cost: cardsText(layout.costs[kind] ?? {}),
  });
}

interface SpotProps {
  id: string;
  /** The key of the choice that a tap begins, if that takes several steps. */
  choice?: string;
  label: string;
  state: string;
  lit: boolean;
  hinted: boolean;
  /** Null on a sheet that can only be looked at. */
  onTap: (() => void) | null;
  children: ComponentChildren;
}

function Spot({ id, choice, label, state, lit, hinted, onTap, children }: SpotProps) {
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) onTap?.();
  }
  const control = onTap
    ? {
        role: "button" as const,
        tabindex: lit ? 0 : -1,
        "aria-disabled": !lit,
        onClick: onTap,
        onKeyDown,
      }
    : { role: "img" as const };
  return (
    <g
      class="sheet-spot"
      aria-label={label}
      data-place={id}
      data-choice={lit ? choice : undefined}
      data-state={state}
      data-lit={lit}
      data-hinted={hinted}
      {...control}
    >
      {children}
    </g>
  );
}

export function Site({ place, seat, own }: { place: Place; seat: number; own: boolean }) {
  const game = useDiceGame();
  const { layout } = game;
  const { id, kind, angle, points } = place;
  const standing = game.view.players[seat] as SheetStanding;
  const built = standing.built.includes(id);
  const state = built ? "built" : standing.open.includes(id) ? "open" : "closed";
  const pick = own ? game.picks(kind).find(({ target }) => target === id) : undefined;
  const marked = id === layout.marked_road;
  const name = nameOfPlace(layout, kind, id);
  const proposed = game.intent?.kind === "build" && game.intent.action === pick?.action;
  function tap() {
    if (!pick)
      notify(
        whyNot(game, standing, place),
        about(!layout.in_order && "help.race", `choice.${kind}`),
      );
    else if (isTouch() && !proposed) game.intend({ kind: "build", action: pick.action });
    else game.act(pick);
  }
  const printed = layout.in_order && kind !== "road";
  return (
    <Spot
      id={id}
      label={t("dice_game.place.label", { name, state: pick ? "lit" : state, marked })}
      state={state}
      lit={Boolean(pick)}
      hinted={Boolean(pick && pick.action === game.hint?.action)}
      onTap={own ? tap : null}
    >
      <g transform={moveTo(place)}>
        <g transform={`rotate(${angle})`}>
          <ellipse class="reach" rx="33" ry={kind === "road" ? 27 : 33} />
          {marked && <path class="marked" d={PRINTED[kind]} />}
          {pick && <path class="halo" d={PRINTED[kind]} />}
          {!built && <path class="print" data-marked={marked} d={PRINTED[kind]} />}
        </g>
        {(built || proposed) && (
          <g class="standing-piece" opacity={built ? 1 : 0.7}>
            <PieceArt kind={artOf(kind)} seat={seat} angle={angle} />
          </g>
        )}
        {printed && <text y={kind === "city" ? 16 : built ? 13 : 11}>{points}</text>}
      </g>
    </Spot>
  );
}

export function Joker({ joker, seat, own }: { joker: Place; seat: number; own: boolean }) {
  const game = useDiceGame();
  const { id, kind: makes } = joker;
  const { jokers, used_jokers } = game.view.players[seat] as SheetStanding;
  const state = jokers.includes(id) ? "ready" : used_jokers.includes(id) ? "used" : "locked";
  const lit = own && game.picks("joker").some(({ target }) => target === id);
  const closed = game.choice("joker");
  function tap() {
    if (lit) game.intend({ kind: "joker", joker: id });
    else
      notify(
        (state === "ready" && closed && whyClosed(closed)) ||
          t("dice_game.joker.why", { state, makes }),
        about("choice.joker"),
      );
  }
  return (
    <Spot
      id={`joker ${id}`}
      choice="joker"
      label={t("dice_game.joker.label", { joker: t("dice_game.joker", { makes }), state })}
      state={state}
      lit={lit}
      hinted={lit && game.hint?.key === "joker" && game.hint.target === id}
      onTap={own ? tap : null}
    >
      <g transform={moveTo(joker)}>
        <circle class="reach" r="30" />
        {lit && <circle class="halo" r="22" />}
        <circle class="rim" r="27" />
        <g class="joker-face">{jokerArt(makes)}</g>
        {state === "used" && <path class="struck" d="M-17-17L17 17M17-17L-17 17" />}
      </g>
    </Spot>
  );
}
