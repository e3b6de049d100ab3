import "./goods.css";
import { CardBack, GoodIcon, goodColour } from "../art";
import { type Cards, countOf } from "../cards";
import { cardsText, t } from "../text";

/** More of a kind than this are shown as one card and a number. */
const MOST_DRAWN = 4;

const times = (count: number) => [...Array(count).keys()];

interface Props {
  cards: Cards;
  /** If given, the cards missing from it are faded. */
  hand?: Cards;
  label?: string;
}

/** Small cards in a line. */
export function Goods({ cards, hand, label = cardsText(cards, "object") }: Props) {
  return (
    <span class="goods" role="img" aria-label={label}>
      {Object.entries(cards).map(([good, count]) => (
        <>
          {count > MOST_DRAWN && <b>{count}×</b>}
          {times(count > MOST_DRAWN ? 1 : count).map((index) => (
            <span
              key={index}
              class="good"
              data-missing={hand && index >= countOf(hand, good)}
              style={{ background: goodColour(good).light, borderColor: goodColour(good).dark }}
            >
              <GoodIcon good={good} />
            </span>
          ))}
        </>
      ))}
    </span>
  );
}

export function HiddenGoods({ count }: { count: number }) {
  return (
    <span class="goods" role="img" aria-label={t("cards.hidden", { count })}>
      {times(count).map((index) => (
        <CardBack key={index} pile="goods" class="good-back" />
      ))}
    </span>
  );
}
