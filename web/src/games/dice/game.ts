import { useState } from "preact/hooks";
import type { Choice, DiceLayout, DiceView, Pick } from "../../protocol";
import { type Running, type TableContext, tableContext, useTable } from "../../table/context";
import { hinted } from "../../table/Hint";
import type { Session } from "../../table/session";
import { keptIn, type Pointed, type Slot, slotsAfter } from "./slots";
import { type Coach, useCoach } from "./useCoach";
import { type Move, moveOf } from "./words";

/** What the player has begun on this screen and not yet sent. */
export type Intent =
  | { kind: "build"; action: string }
  | { kind: "gold" | "end" }
  | { kind: "joker"; joker: string; die?: number };

export interface DiceGame extends TableContext<DiceView, DiceLayout> {
  mine: boolean;
  over: boolean;
  slots: Slot[];
  /** Whether the last roll happened while we watched. */
  live: boolean;
  /** The dice that will sit out the next roll. */
  held: number[];
  hold(dice: number[]): void;
  intent: Intent | null;
  intend(intent: Intent | null): void;
  choice(key: string): Choice | undefined;
  picks(key: string): Pick[];
  act(pick: Pick, pointed?: Pointed): void;
  coach: Coach;
  /** The move to mark, which is the coach's or else that of a hint. */
  hint: Move | null;
}

export const useDiceGame = () => useTable() as DiceGame;

/** State that lapses when the moment passes. */
function useDuring<T>(moment: unknown) {
  const [kept, keep] = useState<{ moment: unknown; value: T } | null>(null);
  const value = kept && kept.moment === moment ? kept.value : null;
  return [value, (value: T) => keep({ moment, value })] as const;
}

export function useNewDiceGame(session: Session, state: Running<DiceView, DiceLayout>): DiceGame {
  const base = tableContext(session, state);
  const { view, layout, prompt, events, seat, choices } = base;
  const [intent, intend] = useDuring<Intent | null>(prompt?.id);
  const [held, hold] = useDuring<number[]>(prompt?.id);
  const [pointed, point] = useDuring<Pointed>(view.turn);
  const mine = seat !== null && view.waiting_for.includes(seat);
  const coach = useCoach(base, mine);

  const turn = events.slice(events.findLastIndex(({ kind }) => kind === "turn_began") + 1);
  const slots = slotsAfter(turn, layout.costs, pointed ?? {});
  const choice = (key: string) => choices.find((each) => each.key === key);
  const over = view.winners.length > 0;
  return {
    ...base,
    mine,
    over,
    slots,
    live: events.findLastIndex(({ kind }) => kind === "threw") >= state.liveFrom,
    held: view.rolls_left > 0 && !over ? (held ?? keptIn(slots)) : [],
    hold,
    intent,
    intend,
    choice,
    picks: (key) => choice(key)?.picks ?? [],
    coach,
    hint: coach.hint ?? moveOf(base, hinted(base)),
    act(pick, dice) {
      if (!prompt || session.moving.value) return;
      if (dice) point({ ...pointed, ...dice });
      coach.judge(pick.action, () => session.act(prompt.id, [pick.action]));
    },
  };
}

export const PIECES = ["road", "settlement", "city", "knight"];

export const makesOf = (layout: DiceLayout, joker: string) =>
  layout.hexes.find(({ id }) => id === joker)?.joker ?? "any";

/** The kinds of piece that the dice would buy now. */
export const affordable = (game: DiceGame) => PIECES.filter((kind) => game.picks(kind).length > 0);

/** The aids that might yet rescue a turn in which nothing is built. */
export function unusedAids({ slots, picks }: DiceGame) {
  const empty = slots.every(({ spent }) => !spent || spent === "gold");
  const usable = (key: string) => empty && picks(key).length > 0;
  return { gold: usable("gold"), joker: usable("joker") };
}
