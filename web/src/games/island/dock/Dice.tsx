import "./dice.css";
import "./last-roll.css";
import { useState } from "preact/hooks";
import { Emblem } from "../../../shared/art";
import { t } from "../../../shared/text";
import { Button } from "../../../shared/ui/Button";
import { Dialog } from "../../../shared/ui/Panel";
import { compact } from "../../../shared/ui/screen";
import { isOpen } from "../../../table/choices";
import { RollsSoFar } from "../../../table/results/RollsSoFar";
import { liveRoll } from "../../../table/state";
import { type Game, useGame } from "../game";
import { Bank } from "../players/Bank";
import { Slot, scenariosOn } from "../slots";
import { Faces } from "./Faces";
import { useChoose } from "./useChoose";

const BEFORE_ANY_ROLL = [3, 4];

const rollOf = ({ choices }: Game) => choices.find((each) => each.key === "roll" && isOpen(each));
export const mayRoll = (game: Game) => rollOf(game) !== undefined;
const totalOf = ({ view }: Game) => view.dice.reduce((sum, face) => sum + face, 0);

function Thrown() {
  const game = useGame();
  const { dice } = game.view;
  const live = liveRoll(game);
  // The dice tumble once for each roll, however often they are hidden and shown.
  const [settled, settle] = useState(live);
  return (
    <span
      key={live}
      class="dice-faces"
      data-live={live !== settled && live !== null && !mayRoll(game)}
      onAnimationEnd={() => settle(live)}
    >
      <Faces dice={dice.length > 0 ? dice : BEFORE_ANY_ROLL} />
      <Slot name="ExtraDie" />
    </span>
  );
}

/** A small screen has no room for the bank at the table, so it is shown here. */
function Figures({ onClose }: { onClose(): void }) {
  const scenarios = scenariosOn(useGame().layout);
  return (
    <Dialog
      title={t(compact.value ? "rolls.and_bank" : "rolls.title")}
      class="figures"
      onClose={onClose}
    >
      <RollsSoFar setsDice={(event) => scenarios.some((each) => each.setsDice?.(event))} />
      {compact.value && <Bank />}
    </Dialog>
  );
}

/** The last roll on a phone. It opens all the rolls so far. */
export function LastRoll() {
  const game = useGame();
  const [open, setOpen] = useState(false);
  const total = totalOf(game);
  return (
    <>
      <Button
        class="last-roll"
        aria-haspopup="dialog"
        data-anchor="bank"
        aria-label={total > 0 ? t("rolls.last", { total }) : t("rolls.and_bank")}
        onClick={() => setOpen(true)}
      >
        {total > 0 ? <Thrown /> : <Emblem name="bank" />}
        {total > 0 && <b>{total}</b>}
      </Button>
      {open && <Figures onClose={() => setOpen(false)} />}
    </>
  );
}

/** The button that rolls. At other times it shows the last roll, and opens all the rolls so far. */
export function Dice() {
  const game = useGame();
  const choose = useChoose();
  const [open, setOpen] = useState(false);
  const [roll, total] = [rollOf(game), totalOf(game)];
  if (total === 0 && !roll) return null;
  return (
    <>
      <Button
        class="dice"
        data-choice={roll ? "roll" : "rolls"}
        aria-keyshortcuts={roll && "R"}
        data-ready={Boolean(roll)}
        aria-label={roll ? t("choice.roll") : t("rolls.last", { total })}
        onClick={() => (roll ? choose(roll) : setOpen(true))}
      >
        <Thrown />
        <b>{roll ? t("choice.roll") : total}</b>
      </Button>
      {open && <Figures onClose={() => setOpen(false)} />}
    </>
  );
}
