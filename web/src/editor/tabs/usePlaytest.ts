import { useEffect, useState } from "preact/hooks";
import { refusalText } from "../../lobby/faults";
import type { MapEdit, Playtest } from "../../protocol";
import type { Editor } from "../context";
import { testMap } from "../routes";

interface Wanted {
  edit: MapEdit;
  players: number;
  games: number;
}

/** Each request has the server play a little more, so the test stops when this stops asking. */
export function usePlaytest({ design, heat, pointed }: Editor) {
  const [wanted, want] = useState<Wanted | null>(null);
  const [found, setFound] = useState<{ edit: MapEdit; test?: Playtest; trouble?: string } | null>(
    null,
  );
  const edit = design.edit.value;
  const running = wanted?.edit === edit ? wanted : null;
  const shown = found?.edit === edit ? found : null;

  useEffect(() => {
    let isWanted = running !== null;
    async function ask({ edit, ...rest }: Wanted) {
      const { value: test, refusal } = await testMap({ ...edit, ...rest });
      if (!isWanted) return;
      setFound((before) =>
        test
          ? { edit, test }
          : {
              edit,
              test: before?.edit === edit ? before.test : undefined,
              trouble: refusalText(refusal),
            },
      );
      if (test && test.games < rest.games) ask({ edit, ...rest });
      else want(null);
    }
    if (running) ask(running);
    return () => {
      isWanted = false;
    };
  }, [running]);
  useEffect(() => {
    heat.value = shown?.test?.heat ?? {};
    if (!shown) pointed.value = [];
  }, [shown]);

  return {
    ...shown,
    running,
    start: (players: number, games: number) => want({ edit, players, games }),
    stop: () => want(null),
  };
}

export type Testing = ReturnType<typeof usePlaytest>;
