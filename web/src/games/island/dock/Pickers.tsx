import type { Choice, Pick } from "../../../protocol";
import { add, countOf, total } from "../../../shared/cards";
import { hasText, t } from "../../../shared/text";
import { Button } from "../../../shared/ui/Button";
import { CardCounter } from "../../../shared/ui/CardCounter";
import { Avatar } from "../../../shared/ui/Seat";
import { useGame } from "../game";
import { mergedOf } from "../slots";
import { limitOf, mayPick, pickActions, pickedCards } from "./picks";

export function CardPicker({ choice }: { choice: Choice }) {
  const { view, intent, intend, act } = useGame();
  const cards = pickedCards(intent);
  const progress = t("pick.progress", { picked: total(cards), count: choice.count });
  const note = [`choice.${choice.key}.note`].find(hasText) ?? "pick.held";
  const counts = (good: string) => ({
    count: countOf(view.me?.hand ?? {}, good),
    limit: limitOf(choice, good),
  });
  return (
    <div class="card-picker">
      {" "}
      <CardCounter
        label={t(`choice.${choice.key}`)}
        goods={choice.picks.flatMap(({ target }) => target ?? [])}
        cards={cards}
        mayAdd={(good) => mayPick(choice, cards, good)}
        onChange={(good, by) =>
          intend({ kind: "choose", key: choice.key, cards: add(cards, good, by) })
        }
        note={(good) => <small>{t(note, counts(good))}</small>}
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
    </div>
  );
}

export function PlayerPick({ pick, closed }: { pick: Pick; closed?: string | null }) {
  const game = useGame();
  const { view, layout, table, act, nameOf } = game;
  const seat = Number(pick.target);
  const { hand_size: cards, points } = view.players[seat] ?? {};
  const facts = { cards, points, ...mergedOf(layout, (each) => each.playerValues?.(game, seat)) };
  // The card being played may call for other facts than the hand and the points.
  const note = [`pick.player.${view.ask?.params.card}`].find(hasText) ?? "pick.player";
  return (
    <Button class="button pick" closed={closed} onClick={() => act(pick.action)}>
      <Avatar seat={seat} bot={Boolean(table.seats[seat]?.bot)} />
      <bdi>{nameOf(seat)}</bdi>
      <small>{t(note, facts)}</small>
    </Button>
  );
}

export function PlayerPicker({ choice }: { choice: Choice }) {
  return (
    <div class="picks">
      {choice.picks.map((pick) => (
        <PlayerPick key={pick.action} pick={pick} />
      ))}
    </div>
  );
}
