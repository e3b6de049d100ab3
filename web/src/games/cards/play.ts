import { useState } from "preact/hooks";
import type { CardsLayout, CardsView, Choice } from "../../protocol";
import { total } from "../../shared/cards";
import { about } from "../../shared/rules";
import type { Values } from "../../shared/text";
import { t } from "../../shared/text";
import type { Key, MessageKey } from "../../shared/text/keys";
import { notify } from "../../shared/ui/Notice";
import { ruleOf, whyClosed } from "../../table/choices";
import { type Running, type TableContext, tableContext, useTable } from "../../table/context";
import type { Session } from "../../table/session";
import { type Draft, demandOf, NO_DRAFT, roomIn, toggled } from "./draft";

/** What is being looked at closely. A card with an owner is one on the table, not one to build. */
export type Reading =
  | { kind: "card"; name: string; owner?: number; place?: number }
  | { kind: "player"; seat: number }
  | { kind: "discards" | "destiny" };

export interface Play extends TableContext<CardsView, CardsLayout> {
  /** Whether the game waits for me. */
  mine: boolean;
  draft: Draft;
  reading: Reading | null;
  read(reading: Reading | null): void;
  choice(key: string): Choice | undefined;
  act(actions: string[]): void;
  cancel(): void;
  askToEnd(): void;
  tapHand(id: string): void;
  tapOffered(id: string): void;
  tapDeck(): void;
}

export const usePlay = () => useTable() as Play;

type Own<K extends string> = Key<`card_game.${K}`>;

/** A message of the card game, by its key after `card_game.`. */
export const say = <K extends string>(key: [Own<K>] extends [never] ? never : K, values?: Values) =>
  t(`card_game.${key}` as MessageKey, values);

/** What ending the turn would forgo: the Guild's free card, or the best card that can be built. */
export function leftUndone({ layout, choice }: Play) {
  if (choice("levy")?.picks.length) return "levy";
  const open = layout.items.flatMap(({ name, cost, points }) => {
    const cheapest = choice(name)?.picks[0]?.give;
    return cheapest ? { name, points, dear: Number(total(cheapest) > total(cost)) } : [];
  });
  return open.sort((a, b) => a.dear - b.dear || b.points - a.points)[0]?.name;
}

export function useNewPlay(session: Session, state: Running<CardsView, CardsLayout>): Play {
  const base = tableContext(session, state);
  const { prompt, seat, view, choices } = base;
  const [kept, keep] = useState({ prompt: prompt?.id, draft: NO_DRAFT });
  const [reading, read] = useState<Reading | null>(null);
  const draft = kept.prompt === prompt?.id ? kept.draft : NO_DRAFT;
  const change = (part: Partial<Draft>) =>
    keep({ prompt: prompt?.id, draft: { ...draft, ending: false, ...part } });
  const mine = seat !== null && view.waiting_for.includes(seat);
  const demand = demandOf(choices);
  const choice = (key: string) => choices.find((each) => each.key === key);

  /** Changes the draft if that exchange is open, and otherwise says why not. */
  function swap(key: string, part: (room: number) => Partial<Draft>) {
    const found = choice(key);
    const room = roomIn(found);
    if (room > 0) return change(part(room));
    if (seat === null) return notify(t("table.watching"));
    notify(
      (found && whyClosed(found)) ?? say(mine ? "not_now" : "not_my_turn"),
      ruleOf(found) || about(`choice.${key}`),
    );
  }

  function tap(side: "give" | "take", id: string, key: string, rest: Partial<Draft>) {
    if (demand?.side === side) change({ [side]: toggled(draft[side], id, demand.count) });
    else swap(key, (room) => ({ ...rest, [side]: toggled(draft[side], id, room) }));
  }

  return {
    ...base,
    mine,
    draft,
    reading,
    read,
    choice,
    act(actions) {
      read(null);
      if (prompt) session.act(prompt.id, actions);
    },
    cancel: () => change(NO_DRAFT),
    askToEnd: () => change({ ending: true }),
    tapHand: (id) => tap("give", id, "swap_deck", {}),
    tapOffered: (id) => tap("take", id, "swap_market", { deck: false }),
    tapDeck: () => swap("swap_deck", () => ({ deck: !draft.deck, take: [] })),
  };
}
