import { useEffect, useState } from "preact/hooks";
import type { HintedMove, Mistake, Review } from "../protocol";
import { fetchHint } from "../shared/net/api";
import { reasonText, t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { notify } from "../shared/ui/Notice";
import { SeatName } from "../shared/ui/Seat";
import { HintedMoves } from "../table/HintedMoves";
import { hintMarks, type Mark, replayMarks } from "../table/marks";
import { Hand } from "./OpenHands";
import type { Shown } from "./positions";
import { Verdict, verdictMarks } from "./Verdict";

// What the replay says about the position on show.

function useMarks(marks: Mark[]) {
  useEffect(() => {
    replayMarks.value = marks;
    return () => {
      replayMarks.value = [];
    };
  }, [JSON.stringify(marks)]);
}

interface Props {
  review: Review;
  shown: Shown;
}

export function MistakeHere(props: Props & { mistake: Mistake; onRetry(): void }) {
  const { review, shown, mistake, onRetry } = props;
  useMarks(verdictMarks(mistake));
  return (
    <Verdict review={review} mistake={mistake} shown={shown}>
      <Button onClick={onRetry}>{t("review.retry")}</Button>
    </Verdict>
  );
}

/** It needs the step as its key. */
export function HintHere({ review: { table }, shown, onFail }: Props & { onFail(): void }) {
  const [moves, setMoves] = useState<HintedMove[]>([]);
  const [chosen, choose] = useState(0);
  useEffect(() => {
    fetchHint(table.id, shown.step).then(({ value, refusal }) => {
      if (value) return setMoves(value.moves);
      notify(reasonText(refusal));
      onFail();
    });
  }, []);
  useMarks(hintMarks(moves, chosen));
  const seat = shown.mover ?? 0;
  const view = shown.views[seat];
  return (
    <div class="hint-words">
      <small>
        <SeatName seat={seat} name={table.seats[seat]?.name ?? ""} />{" "}
        {t(moves.length > 0 ? "hint.heading" : "hint.thinking")} {view && <Hand view={view} />}
      </small>
      <HintedMoves
        moves={moves}
        chosen={chosen}
        describe={shown.describe}
        isSolo={table.seats.length === 1}
        onChoose={choose}
      />
    </div>
  );
}
