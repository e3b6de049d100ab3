import { useEffect, useRef, useState } from "preact/hooks";
import type { Advice, DiceLayout, DiceView, Why } from "../../protocol";
import { coaching } from "../../shared/net/storage";
import type { TableContext } from "../../table/context";
import { useTally } from "./tally";
import { type Move, moveOf } from "./words";

/** A move that costs less than this is as good as the best, to the digits that are shown. */
const NEGLIGIBLE = 0.005;

export interface Coach {
  /** Whether this player has a coach. */
  present: boolean;
  /** The best move, if the player wants to be shown it. */
  hint: Move | null;
  /** What speaks for that move. */
  why: Why | null;
  expected: number | null;
  verdict: { cost: number; best: string } | null;
  /** What all judged moves have cost. Null before the first. */
  lost: number | null;
  /** Makes a move, and then says what it cost. */
  judge(action: string, move: () => Promise<boolean>): Promise<void>;
}

export function useCoach(game: TableContext<DiceView, DiceLayout>, mine: boolean): Coach {
  const { session, table, prompt, seat } = game;
  const present = table.hints && seat !== null && game.layout.turns !== null;
  const wanted = present && mine && coaching.get() !== "off" && table.solving === null;
  const [advice, setAdvice] = useState<Advice | null>(null);
  const [verdict, setVerdict] = useState<Coach["verdict"]>(null);
  const [lost, charge] = useTally(game);
  useEffect(() => setVerdict(null), [table.take_backs]);
  const asked = useRef<{ prompt: string; answer: Promise<Advice | null> } | null>(null);

  function ask() {
    if (!wanted || !prompt) return null;
    if (asked.current?.prompt !== prompt.id) {
      const answer = session.advise(prompt.id).then((found) => {
        if (found) setAdvice(found);
        else if (asked.current?.prompt === prompt.id) asked.current = null;
        return found;
      });
      asked.current = { prompt: prompt.id, answer };
    }
    return asked.current.answer;
  }
  // After a refusal any update may mean that the solver is done.
  useEffect(() => void ask(), [wanted, table]);

  const current = wanted && advice && advice.prompt === prompt?.id ? advice : null;
  return {
    present,
    hint: current && coaching.get() === "hints" ? moveOf(game, current.best) : null,
    why: current?.moves[0]?.reason ?? null,
    expected: advice?.values[advice.best] ?? null,
    verdict,
    lost,
    async judge(action, move) {
      // The server answers in order, so asking first is enough: the move need not wait.
      const [found, done] = await Promise.all([ask(), move()]);
      if (!done) return;
      if (!found) return setVerdict(null);
      if (Object.keys(found.values).length < 2) return;
      const gap = (found.values[found.best] ?? 0) - (found.values[action] ?? 0);
      const cost = gap < NEGLIGIBLE ? 0 : gap;
      setVerdict({ cost, best: moveOf(game, found.best)?.text ?? "" });
      charge(cost);
    },
  };
}
