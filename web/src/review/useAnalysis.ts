import { useEffect, useRef, useState } from "preact/hooks";
import type { Analysis } from "../protocol";
import { type Answer, fetchAnalysis } from "../shared/net/api";
import { isPassing } from "../shared/net/me";

/** In milliseconds: until the graph has come, until the rest has, and after a lost connection. */
const [FOR_GRAPH, FOR_REST, AFTER_LOSS] = [400, 1500, 5000];

function pauseAfter({ value, refusal }: Answer<Analysis>) {
  if (refusal) return isPassing(refusal) ? AFTER_LOSS : null;
  return value.progress === 1 ? null : value.win_chances.length ? FOR_REST : FOR_GRAPH;
}

/** The review as far as the server has got with it. */
export function useAnalysis(table: string) {
  const [answer, setAnswer] = useState<Answer<Analysis> | null>(null);
  const shown = useRef(answer);
  useEffect(() => {
    const pause = answer ? pauseAfter(answer) : 0;
    if (pause === null) return;
    const timer = setTimeout(() => fetchAnalysis(table).then(setAnswer), pause);
    return () => clearTimeout(timer);
  }, [table, answer]);
  // What has come stays on show while the connection is lost.
  if (!(shown.current?.value && answer?.refusal && isPassing(answer.refusal)))
    shown.current = answer;
  return shown.current;
}
