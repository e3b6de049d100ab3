import { GoodCard } from "../art";
import { add, countOf, total } from "../cards";
import type { Choice } from "../protocol";
import { demanded } from "../table/choices";
import { useGame } from "../table/game";
import { hasText, t } from "../text";
import { Button } from "../ui/Button";
import { CardCounter } from "../ui/CardCounter";
import { Panel } from "../ui/Panel";
import { Avatar } from "../ui/Seat";
import { mayPick, pickActions, pickedCards } from "./picks";

interface Props {
  choice: Choice;
}

function CardPicker({ choice }: Props) {
  const { view, intent, intend, act } = useGame();
  const cards = pickedCards(intent);
  const progress = t("pick.progress", { picked: total(cards), count: choice.count });
  return (
    <>
      <CardCounter
        label={t(`choice.${choice.key}`)}
        goods={choice.picks.flatMap(({ target }) => target ?? [])}
        cards={cards}
        mayAdd={(good) => mayPick(choice, cards, good)}
        onChange={(good, by) =>
          intend({ kind: "choose", key: choice.key, cards: add(cards, good, by) })
        }
        note={(good) => (
          <small>{t("pick.held", { count: countOf(view.me?.hand ?? {}, good) })}</small>
        )}
      />
      <div class="buttons">
        <output>{progress}</output>
        <Button
          class="button primary"
          closed={total(cards) === choice.count ? null : progress}
          onClick={() => act(...pickActions(choice, cards))}
        >
          {t(`choice.${choice.key}`)}
        </Button>
      </div>
    </>
  );
}

function PlayerPicker({ choice }: Props) {
  const { view, table, act, nameOf } = useGame();
  return (
    <div class="picks">
      {choice.picks.map(({ action, target }) => {
        const seat = Number(target);
        const { hand_size: cards, points } = view.players[seat] ?? {};
        return (
          <Button key={action} class="button pick" onClick={() => act(action)}>
            <Avatar seat={seat} bot={Boolean(table.seats[seat]?.bot)} />
            <bdi>{nameOf(seat)}</bdi>
            <small>{t("pick.player", { cards, points })}</small>
          </Button>
        );
      })}
    </div>
  );
}

function OptionPicker({ choice }: Props) {
  const { layout, act } = useGame();
  return (
    <div class="picks">
      {choice.picks.map(({ action, target }) => {
        const good = layout.goods.find((each) => each === target);
        return (
          <Button key={action} class="button pick" onClick={() => act(action)}>
            {good && <GoodCard good={good} />}
            {t(good ? `good.${good}` : `choice.${choice.key}.${target}`)}
          </Button>
        );
      })}
    </div>
  );
}

const PICKERS: Partial<Record<Choice["widget"], typeof CardPicker>> = {
  cards: CardPicker,
  player: PlayerPicker,
  options: OptionPicker,
};

/** The panel for a choice whose targets are not on the board. */
export function Picker({ choice }: Props) {
  const { choices, intend } = useGame();
  const Widget = PICKERS[choice.widget];
  if (!Widget) return null;
  const key = `choice.${choice.key}`;
  return (
    <Panel
      class="tray"
      title={t(hasText(`${key}.title`) ? `${key}.title` : key, { count: choice.count })}
      onClose={demanded(choices) ? undefined : () => intend(null)}
    >
      <Widget choice={choice} />
    </Panel>
  );
}
