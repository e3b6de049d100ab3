import "./replay.css";
import { useEffect, useState } from "preact/hooks";
import { AnyTable } from "../games/AnyTable";
import { Refused } from "../lobby/Refused";
import type { Review } from "../protocol";
import { ticketsFor } from "../shared/net/tickets";
import { inFragment, setFragment, tablePath } from "../shared/router";
import { t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { useListener } from "../shared/ui/hooks";
import { Icon, IconButton } from "../shared/ui/Icon";
import { notify } from "../shared/ui/Notice";
import { Dialog } from "../shared/ui/Panel";
import { useSeatColours } from "../shared/ui/Seat";
import { Strip } from "../shared/ui/Strip";
import { shownTurn } from "../table/context";
import { Summary } from "../table/results/Summary";
import { useReview } from "../table/results/useReview";
import { ShareLink } from "../table/ShareLink";
import { HintHere, MistakeHere } from "./Commentary";
import { OpenHands } from "./OpenHands";
import { PlayOn } from "./PlayOn";
import { STILL, stateOf, usePosition } from "./positions";
import { ReviewDialog } from "./ReviewDialog";
import { mistakeStops, nearest, turnStops } from "./stepping";
import { useAnalysis } from "./useAnalysis";

const STEP_MS = 700;

type Opened = "review" | "summary" | "share" | "play_on";

/** The arrow keys step through the game, unless a control or a dialog has a use for them. */
function stepOf({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent) {
  if (altKey || ctrlKey || metaKey || (target as Element).closest("input, select, dialog"))
    return 0;
  return Number(key === "ArrowRight") - Number(key === "ArrowLeft");
}

function Viewer({ review }: { review: Review }) {
  const { table, steps } = review;
  useSeatColours(table);
  const last = steps.length - 1;
  const within = (step: number) => Math.min(Math.max(Math.trunc(step) || 0, 0), last);
  const [step, setStep] = useState(() => within(Number(inFragment("move"))));
  const [running, setRunning] = useState(false);
  const [open, setOpen] = useState<Opened | null>(inFragment("review") === null ? null : "review");
  const [unfolded, setUnfolded] = useState(false);
  const [hintAt, setHintAt] = useState<number | null>(null);
  const firstPerson = table.seats.findIndex(({ bot }) => !bot);
  const [seat, setSeat] = useState(() => ticketsFor(table.id)[0]?.seat ?? Math.max(0, firstPerson));
  const shown = usePosition(review, step);
  const answer = useAnalysis(table.id);
  const playing = running && !open && step < last;
  /** Whoever picks a move wants to stay at it. */
  function show(wanted: number, opened: Opened | null = null) {
    setRunning(false);
    setStep(within(wanted));
    setOpen(opened);
  }
  useListener(window, "hashchange", () => show(Number(inFragment("move"))));
  useListener(window, "keydown", (event) => {
    const by = stepOf(event as KeyboardEvent);
    if (by === 0) return;
    event.preventDefault();
    setRunning(false);
    setStep((now) => within(now + by));
  });
  useEffect(() => {
    if (!playing || shown?.step !== step) return;
    const timer = setTimeout(() => setStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step, shown]);
  useEffect(() => {
    if (shown) setFragment(open === "review" ? `move=${shown.step}&review` : `move=${shown.step}`);
  }, [shown, open]);
  if (!shown) return null;

  const close = () => setOpen(null);
  const mistakes = answer?.value?.mistakes ?? [];
  const mistake = playing ? undefined : mistakes.find(({ move }) => move === shown.step);
  const brokenOff = shown.step === last && (shown.views[0]?.waiting_for.length ?? 0) > 0;
  const where = t(brokenOff ? "replay.unfinished" : "replay.where", {
    turn: shownTurn(review.layout, table.seats.length, steps[step]?.turn ?? 0),
    step,
    last,
  });
  const toTurn = (by: 1 | -1) => show(nearest(turnStops(steps), step, by) ?? step);
  function toMistake(by: 1 | -1) {
    const stop = nearest(mistakeStops(mistakes, seat), step, by);
    if (stop !== undefined) show(stop);
    else if (answer?.value?.progress === 1) notify(t("replay.mistake.none"));
    else setOpen("review");
  }
  return (
    <>
      <div class="replayed" data-commented={hintAt === shown.step || mistake !== undefined}>
        <AnyTable session={STILL} state={stateOf(review, shown)} />
      </div>
      <Strip edge="foot" class={unfolded ? "replay unfolded" : "replay"} label={t("replay.title")}>
        <div class="commentary" aria-live="polite">
          {hintAt === shown.step ? (
            <HintHere key={hintAt} review={review} shown={shown} onFail={() => setHintAt(null)} />
          ) : (
            mistake && (
              <MistakeHere {...{ review, shown, mistake }} onRetry={() => setOpen("play_on")} />
            )
          )}
        </div>
        <OpenHands views={shown.views} table={table} />
        <div class="scrubber" aria-busy={shown.step !== step}>
          <label>
            <small>{where}</small>
            <input
              type="range"
              aria-label={t("replay.title")}
              aria-valuetext={where}
              max={last}
              value={step}
              onInput={({ currentTarget }) => show(currentTarget.valueAsNumber)}
            />
          </label>
          <Button class="button primary" onClick={() => setOpen("review")}>
            {t("review.title")}
          </Button>
          <button
            type="button"
            class="icon-button unfold"
            aria-label={t("replay.more")}
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          >
            <Icon name={unfolded ? "close" : "dots"} />
          </button>
          <div class="steppers">
            <IconButton
              icon="mistakeBack"
              label={t("replay.mistake.back")}
              onClick={() => toMistake(-1)}
            />
            <IconButton icon="turnBack" label={t("replay.turn.back")} onClick={() => toTurn(-1)} />
            <IconButton icon="back" label={t("replay.back")} onClick={() => show(step - 1)} />
            <IconButton
              icon={playing ? "pause" : "play"}
              label={t(playing ? "replay.stop" : "replay.run")}
              onClick={() => {
                if (step === last) setStep(0);
                setRunning(!playing);
              }}
            />
            <IconButton icon="on" label={t("replay.next")} onClick={() => show(step + 1)} />
            <IconButton icon="end" label={t("replay.turn.next")} onClick={() => toTurn(1)} />
            <IconButton
              icon="mistakeOn"
              label={t("replay.mistake.next")}
              onClick={() => toMistake(1)}
            />
            <IconButton
              icon="bulb"
              label={t("hint.title")}
              onClick={() => {
                setRunning(false);
                setHintAt(hintAt === step ? null : step);
              }}
            />
          </div>
        </div>
        <div class="buttons">
          <Button onClick={() => setOpen("summary")}>{t("charts.open")}</Button>
          <Button onClick={() => setOpen("share")}>{t("replay.share")}</Button>
          <Button
            closed={shown.views[0]?.waiting_for.length ? null : t("reason.no_such_step")}
            onClick={() => setOpen("play_on")}
          >
            {t("replay.play_on")}
          </Button>
        </div>
      </Strip>
      {open === "review" && (
        <ReviewDialog
          {...{ review, answer }}
          seat={seat}
          onSeat={setSeat}
          onShow={show}
          onRetry={(move) => show(move, "play_on")}
          onClose={close}
        />
      )}
      {open === "summary" && <Summary table={table.id} onClose={close} />}
      {open === "play_on" && shown.step === step && (
        <PlayOn
          {...{ table, step }}
          active={mistake?.seat ?? shown.views[0]?.active ?? 0}
          onClose={close}
        />
      )}
      {open === "share" && (
        <Dialog title={t("replay.share")} onClose={close}>
          <ShareLink
            path={`${tablePath(table.id, "replay")}#move=${step}`}
            label={t("replay.link")}
          />
        </Dialog>
      )}
    </>
  );
}

export function Replay({ id }: { id: string }) {
  const answer = useReview(id);
  if (answer?.refusal) return <Refused reason={answer.refusal} />;
  return answer && <Viewer review={answer.value} />;
}
