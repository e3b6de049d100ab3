import { useState } from "preact/hooks";
import type { Cards } from "../cards";
import type { Choice, Layout, View } from "../protocol";
import type { Draft } from "../trade/draft";
import { decisionOf, isOpen, needsPick } from "./choices";
import type { Session } from "./session";
import { type Running, type Sitting, sitting, useSitting } from "./sitting";

/** What the player has begun on this screen and not yet sent. */
export type Intent =
  /** `first` is a pick that waits for the one that follows it, such as a ship to move. */
  | { kind: "choose"; key: string; cards?: Cards; first?: string; action?: string }
  | { kind: "build"; action: string }
  | { kind: "trade"; draft: Draft; counters?: number }
  | { kind: "card"; card: string }
  | { kind: "track"; track: string }
  | { kind: "dice"; red: number; yellow: number }
  | { kind: "helper" | "guilds" | "treasures" | "orders" };

/** The action whose place has been tapped once, and waits to be confirmed. */
export const proposalOf = (intent: Intent | null) =>
  intent && "action" in intent ? intent.action : undefined;

/** Everything that the parts of an island table share. */
export interface Game extends Sitting<View, Layout> {
  /** The choices of a decision that interrupts play. Empty if I owe none. */
  decision: Choice[];
  /** The choice whose targets are on show: demanded by the game, or chosen by the player. */
  picking: Choice | undefined;
  intent: Intent | null;
  intend(intent: Intent | null): void;
  act(...actions: string[]): void;
}

export const useGame = () => useSitting() as Game;

export function useNewGame(session: Session, state: Running<View, Layout>): Game {
  const { view, prompt } = state;
  const choices = prompt?.choices ?? [];
  const decision = decisionOf(choices);

  // An intent outlives other players' answers to offers, but not the part of the turn it began in.
  const moment = [state.table.take_backs, view.turn, view.active, decision[0]?.key].join();
  const [held, hold] = useState<{ moment: string; intent: Intent | null } | null>(null);
  const intent = held?.moment === moment ? held.intent : null;
  const chosen = intent?.kind === "choose" ? intent.key : null;

  return {
    ...sitting(session, state),
    decision,
    picking:
      decision.find(needsPick) ?? choices.find((choice) => choice.key === chosen && isOpen(choice)),
    intent,
    intend: (next) => hold({ moment, intent: next }),
    async act(...actions) {
      if (prompt && (await session.act(prompt.id, actions))) {
        hold((latest) => (latest === held ? null : latest));
      }
    },
  };
}
