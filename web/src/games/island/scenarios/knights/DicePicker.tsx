import "./dice-picker.css";
import type { Choice } from "../../../../protocol";
import { total } from "../../../../shared/cards";
import { t } from "../../../../shared/text";
import { Button } from "../../../../shared/ui/Button";
import { Goods } from "../../../../shared/ui/Goods";
import { Die } from "../../art/dice";
import { type Intent, useGame } from "../../game";

const FACES = [1, 2, 3, 4, 5, 6];

export const pickedDice = (intent: Intent | null) =>
  intent?.kind === "dice" ? intent : { red: 1, yellow: 5 };

/** The Alchemist's two dice, and what their total would pay me. */
export function DicePicker({ choice }: { choice: Choice }) {
  const { intent, intend, act } = useGame();
  const dice = pickedDice(intent);
  const sum = dice.red + dice.yellow;
  const pick = choice.picks.find(({ target }) => target === `${dice.red} ${dice.yellow}`);
  const pays = pick?.get ?? {};
  const row = (die: "red" | "yellow") => (
    <fieldset class="dice-row" aria-label={t(`dice.${die}`)}>
      {FACES.map((face) => (
        <button
          key={face}
          type="button"
          aria-label={t("dice.face", { die: t(`dice.${die}`), face })}
          aria-pressed={dice[die] === face}
          onClick={() => intend({ ...dice, kind: "dice", gathers: true, [die]: face })}
        >
          <Die face={face} red={die === "red"} yellow />
        </button>
      ))}
    </fieldset>
  );
  return (
    <>
      {row("red")}
      {row("yellow")}
      <small>{t("dice.hint")}</small>
      <div class="buttons">
        <output>
          {t(total(pays) > 0 ? "dice.pays" : sum === 7 ? "dice.seven" : "dice.nothing")}{" "}
          {total(pays) > 0 && <Goods cards={pays} />}
        </output>
        <Button class="button primary" onClick={() => pick && act(pick.action)}>
          {t("choice.set_dice", { total: sum })}
        </Button>
      </div>
    </>
  );
}
