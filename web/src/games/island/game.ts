import { useState } from "preact/hooks";
import type { Choice, Layout, View } from "../../protocol";
import type { Cards } from "../../shared/cards";
import { isOpen } from "../../table/choices";
import { type Running, type TableContext, tableContext, useTable } from "../../table/context";
import type { Session } from "../../table/session";
import { decisionOf, needsPick } from "./choices";
import { type Intending, intending } from "./intents";
import type { Draft } from "./trade/draft";

/** What a player may begin on this screen before sending anything. Scenarios add their own. */
export interface Intents {
  /** `first` is a pick that waits for the one that follows it, such as a ship to move. */
  choose: { key: string; cards?: Cards; first?: string; action?: string };
  build: { action: string };
  trade: { draft: Draft; counters?: number };
  card: { card: string };
}

export type Intent = { [Kind in keyof Intents]: { kind: Kind } & Intents[Kind] }[keyof Intents];

/** The action whose place has been tapped once, and waits to be confirmed. */
export const proposalOf = (intent: Intent | null) =>
  intent && "action" in intent ? intent.action : undefined;

/** Everything that the parts of an island table share. */
export interface Game extends TableContext<View, Layout> {
  /** The choices of a decision that interrupts play. Empty if I owe none. */
  decision: Choice[];
  /** The choice whose targets are on show: demanded by the game, or chosen by the player. */
  picking: Choice | undefined;
  intent: Intent | null;
  intend(intent: Intent | null): void;
  act(...actions: string[]): void;
}

export const useGame = () => useTable() as Game;

export function useNewGame(session: Session, state: Running<View, Layout>): Game {
  const { view, prompt } = state;
  const choices = prompt?.choices ?? [];
  const decision = decisionOf(choices);

  // An intent outlives other players' answers to offers, but not the part of the turn it began in.
  const moment = [state.table.take_backs, view.turn, view.active, decision[0]?.key].join();
  const [held, hold] = useState<({ moment: string } & Intending<Intent>) | null>(null);
  const now = held?.moment === moment ? held : { intent: null };
  const { intent } = now;
  const chosen = intent?.kind === "choose" ? intent.key : null;

  return {
    ...tableContext(session, state),
    decision,
    picking:
      decision.find(needsPick) ?? choices.find((choice) => choice.key === chosen && isOpen(choice)),
    intent,
    intend: (next) => hold({ moment, ...intending<Intent>(now, next) }),
    async act(...actions) {
      if (prompt && (await session.act(prompt.id, actions))) {
        hold((latest) => (latest === held ? null : latest));
      }
    },
  };
}
