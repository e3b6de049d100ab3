import { useState } from "preact/hooks";
import type { Reason } from "../protocol";
import type { Answer } from "../shared/net/api";

/** A form that sends one request at a time, and keeps its refusal to show. */
export function useSubmit<T>(ask: () => Promise<Answer<T>>, onDone: (value: T) => void) {
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<Reason>();
  async function submit(event: Event) {
    event.preventDefault();
    setSending(true);
    const answer = await ask();
    setSending(false);
    setRefusal(answer.refusal);
    if (!answer.refusal) onDone(answer.value);
  }
  return { sending, refusal, submit };
}
