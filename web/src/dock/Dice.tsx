import "./dice.css";
import { Die, EventDie } from "../art";
import { isOpen, whyClosed } from "../table/choices";
import { useGame } from "../table/game";
import { liveRoll } from "../table/state";
import { hasKnights } from "../table/worded";
import { t } from "../text";
import { Button } from "../ui/Button";
import { useChoose } from "./useChoose";

const BEFORE_ANY_ROLL = [3, 4];

export function Faces({ dice }: { dice: number[] }) {
  const yellow = hasKnights(useGame().layout);
  const red = yellow ? 0 : 1;
  return dice.map((face, index) => (
    <Die key={index} face={face} red={index === red} yellow={yellow} />
  ));
}

/** The last roll, and the button for the next. It is apart from "End turn" to spare double clicks. */
export function Dice() {
  const game = useGame();
  const choose = useChoose();
  const { dice, event_die } = game.view;
  const roll = game.choices.find(({ key }) => key === "roll");
  const ready = roll !== undefined && isOpen(roll);
  if (dice.length === 0 && !ready) return null;
  const total = dice.reduce((sum, face) => sum + face, 0);
  const live = liveRoll(game);
  return (
    <Button
      class="dice"
      data-choice="roll"
      aria-keyshortcuts="R"
      data-ready={ready}
      aria-label={ready ? t("choice.roll") : t("dock.dice", { total })}
      closed={roll ? whyClosed(roll) : t("dock.dice", { total })}
      onClick={() => roll && choose(roll)}
    >
      <span key={live} class="dice-faces" data-live={live !== null}>
        <Faces dice={dice.length > 0 ? dice : BEFORE_ANY_ROLL} />
        {event_die && <EventDie face={event_die} />}
      </span>
      <b>{ready ? t("choice.roll") : total}</b>
    </Button>
  );
}
