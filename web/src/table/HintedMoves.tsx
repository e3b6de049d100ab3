import "./hint.css";
import type { HintedMove } from "../protocol";
import { t, whyText } from "../shared/text";
import { compact } from "../shared/ui/screen";

export type Describe = (action: string) => string;

/** A move that loses less than this rounds to no loss. */
const AS_GOOD = 0.005;

export const withFollowUp = (describe: Describe, action: string, then: string | null) =>
  then ? t("hint.then", { first: describe(action), second: describe(then) }) : describe(action);

function reasonOf({ cost, reason }: HintedMove, isBest: boolean, isSolo?: boolean) {
  const worse = t(isSolo ? "hint.worse.solo" : "hint.worse", { share: cost });
  const gap = cost < AS_GOOD ? t("hint.as_good") : worse;
  return [!isBest && gap, reason && whyText(reason)].filter(Boolean).join(" ");
}

interface Props {
  moves: HintedMove[];
  chosen: number;
  describe: Describe;
  isSolo?: boolean;
  onChoose(number: number): void;
}

/** Numbered as on the board. A small screen shows one, and a tap on it shows the next. */
export function HintedMoves({ moves, chosen, describe, isSolo, onChoose }: Props) {
  const isOne = compact.value;
  return (
    <ul class="hinted-moves">
      {moves.map(
        (move, number) =>
          (!isOne || number === chosen) && (
            <li key={move.action}>
              <button
                type="button"
                aria-pressed={isOne ? undefined : number === chosen}
                title={isOne ? t("hint.other") : undefined}
                disabled={moves.length === 1}
                onClick={() => onChoose(isOne ? (number + 1) % moves.length : number)}
              >
                {moves.length > 1 && <b>{isOne ? `${number + 1}/${moves.length}` : number + 1}</b>}
                <p>{withFollowUp(describe, move.action, move.then)}</p>
                <small>{reasonOf(move, number === 0, isSolo)}</small>
              </button>
            </li>
          ),
      )}
    </ul>
  );
}
