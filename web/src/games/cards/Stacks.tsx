import "./stacks.css";
import { GoodCard } from "../../shared/art";
import { type Cards, countOf } from "../../shared/cards";
import { countText, t } from "../../shared/text";
import { Spoken } from "../../shared/ui/Spoken";
import { goodOf, idsOf } from "./draft";
import { say, usePlay } from "./play";

/** How many cards of a stack show their edges. */
const MOST_DRAWN = 4;

interface Props {
  cards: Cards;
  picked: string[];
  /** The cards that have just come, and the word for how. */
  fresh?: { cards: Cards; text: string };
  onTap(id: string): void;
}

/** A hand. Each good has a place of its own, so a card that arrives moves no other. */
export function Stacks({ cards, picked, fresh, onTap }: Props) {
  const stacks = usePlay().layout.goods.map((good) => {
    const raised = picked.filter((id) => goodOf(id) === good);
    const lying = idsOf({ [good]: countOf(cards, good) }).filter((id) => !raised.includes(id));
    const [next, last] = [lying[0], raised.at(-1)];
    const arrived = Math.min(countOf(fresh?.cards ?? {}, good), lying.length);
    const held = countText(good, lying.length);
    return (
      <div key={good} class="cg-stack">
        {next ? (
          <button type="button" class="cg-good" data-good={good} onClick={() => onTap(next)}>
            <Spoken text={arrived ? `${held} (${fresh?.text}: ${arrived})` : held}>
              {lying.slice(0, MOST_DRAWN).map((_, depth) => (
                <span key={depth} class="cg-layer" style={{ "--depth": depth }}>
                  <GoodCard good={good} />
                </span>
              ))}
              <b class="badge">{lying.length}</b>
              {arrived > 0 && <b class="cg-mark">+{arrived}</b>}
            </Spoken>
          </button>
        ) : (
          <span class="cg-gap">
            <GoodCard good={good} />
          </span>
        )}
        {last && (
          <button
            type="button"
            class="cg-good cg-raised"
            data-good={good}
            aria-pressed="true"
            onClick={() => onTap(last)}
          >
            <Spoken text={say("hand.picked", { good: t(`good.${good}`), count: raised.length })}>
              <GoodCard good={good} />
              <b class="badge">{raised.length}</b>
            </Spoken>
          </button>
        )}
      </div>
    );
  });
  return <div class="cg-stacks">{stacks}</div>;
}
