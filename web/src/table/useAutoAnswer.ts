import { useEffect } from "preact/hooks";
import { autoAnswer } from "../net/storage";
import { useGame } from "./game";

/** Plays the action after a wait, unless the player has turned that off. True while it waits. */
export function useAutoAnswer(action: string | undefined, wait: number) {
  const { prompt, session } = useGame();
  const id = autoAnswer.get() ? prompt?.id : undefined;
  useEffect(() => {
    if (!id || !action) return;
    const timer = setTimeout(() => session.act(id, [action]), wait);
    return () => clearTimeout(timer);
  }, [session, id, action, wait]);
  return Boolean(id && action);
}
