import "./tray.css";
import type { Pick } from "../../protocol";
import { PieceIcon, ResourceDie } from "../../shared/art";
import { spread, without } from "../../shared/cards";
import { about } from "../../shared/rules";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import { notify } from "../../shared/ui/Notice";
import { type DiceGame, useDiceGame } from "./game";
import { artOf } from "./places";
import { find, type Slot } from "./slots";

/** What the joker in hand can do to a die. */
export function jokerPicks({ intent, slots, picks }: DiceGame, die: number): Pick[] {
  const slot = slots[die];
  if (intent?.kind !== "joker" || !slot || slot.spent) return [];
  return picks("joker").filter(({ target, give }) => target === intent.joker && give?.[slot.face]);
}

function tap(game: DiceGame, die: number) {
  const { intent, held, slots, picks } = game;
  if (intent?.kind === "joker") {
    const [only, ...others] = jokerPicks(game, die);
    if (!only) notify(t("dice_game.joker.not_that"), about("choice.joker"));
    else if (others.length > 0) game.intend({ ...intent, die });
    else game.act(only, { [intent.joker]: [die] });
  } else if (picks("reroll").length > 0) {
    game.intend(null);
    game.hold(held.includes(die) ? held.filter((each) => each !== die) : [...held, die]);
  } else if (slots[die]?.face === "gold" && !slots[die].spent && picks("gold").length > 0) {
    game.intend({ kind: "gold" });
  } else {
    notify(t(game.mine ? "reason.no_rolls_left" : "dice_game.not_yours"), about("choice.reroll"));
  }
}

/** The dice that the hint would keep, or would turn with a joker. */
function hinted({ hint, slots, view, held }: DiceGame) {
  if (hint?.key === "reroll") return find(slots, without(view.dice, hint.give ?? {}), held);
  return hint?.key === "joker" ? find(slots, hint.give ?? {}) : [];
}

function Die({ slot, die }: { slot: Slot; die: number }) {
  const game = useDiceGame();
  const { intent, layout, live, view } = game;
  const held = game.held.includes(die);
  const { face, spent, turned } = slot;
  // The faces that flash by while it tumbles.
  const passing = [1, 2].map((n) => layout.faces[(die + slot.roll + 2 * n) % layout.faces.length]);
  const tumbles = live && !slot.kept && !turned;
  return (
    <button
      type="button"
      class="tray-die"
      style={{ "--n": die }}
      aria-label={t("dice_game.die", {
        number: die + 1,
        face: t(`good.${face}`),
        spent: Boolean(spent),
      })}
      aria-pressed={held}
      data-face={face}
      data-spent={Boolean(spent)}
      data-hinted={hinted(game).includes(die)}
      data-target={
        intent?.kind === "joker" && (intent.die ?? die) === die && jokerPicks(game, die).length > 0
      }
      onClick={() => tap(game, die)}
    >
      <span
        key={`${slot.roll} ${face}`}
        class="cube"
        data-motion={tumbles ? "tumble" : turned && live && "flip"}
      >
        <ResourceDie face={face} />
        {tumbles &&
          passing.map((each) => <ResourceDie key={each} class="passing" face={each ?? null} />)}
      </span>
      {held && <span class="die-tag">{t("dice_game.kept")}</span>}
      {spent && (
        <span class="die-paid">
          {spent === "gold" ? (
            <Icon name="swap" />
          ) : (
            <PieceIcon kind={artOf(spent)} seat={view.active} />
          )}
        </span>
      )}
    </button>
  );
}

export function Tray() {
  const { slots, view } = useDiceGame();
  return (
    <fieldset class="dice-tray" aria-label={t("dice_game.tray")}>
      {slots.map((slot, die) => (
        <Die key={die} slot={slot} die={die} />
      ))}
      {slots.length === 0 &&
        spread({ blank: view.dice_in_turn }).map((_, die) => (
          <span key={die} class="tray-die unrolled">
            <ResourceDie face={null} />
          </span>
        ))}
    </fieldset>
  );
}
