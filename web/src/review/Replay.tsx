import "./replay.css";
import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { AnyTable } from "../games/AnyTable";
import { Refused } from "../lobby/Refused";
import type { Position, Review } from "../protocol";
import { fetchPosition } from "../shared/net/api";
import { inFragment, setFragment, tablePath } from "../shared/router";
import { reasonText, t } from "../shared/text";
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
import type { Session } from "../table/session";
import type { TableState } from "../table/state";
import { OpenHands } from "./OpenHands";
import { PlayOn } from "./PlayOn";

const STEP_MS = 700;
const STILL: Session = {
  moving: signal(false),
  send: async () => false,
  act: async () => false,
  advise: async () => null,
  transferToken: async () => null,
};

type Shown = Position & { step: number; liveFrom: number };

/** One request at a time, so that a dragged slider skips what it has passed. */
function usePosition({ table, steps }: Review, wanted: number) {
  const [shown, setShown] = useState<Shown | null>(null);
  const busy = useRef(false);
  useEffect(() => {
    if (busy.current || shown?.step === wanted) return;
    busy.current = true;
    fetchPosition(table.id, wanted).then(({ value, refusal }) => {
      busy.current = false;
      if (!value) return notify(reasonText(refusal));
      const onward = shown?.step === wanted - 1;
      const liveFrom = onward ? shown.liveFrom : (steps[wanted]?.events ?? 0);
      setShown({ ...value, step: wanted, liveFrom });
      setFragment(`move=${wanted}`);
    });
  }, [table.id, steps, wanted, shown]);
  return shown;
}

function stateOf({ table, layout, events, steps }: Review, shown: Shown): TableState {
  const view = shown.views[0] as Position["views"][number];
  return {
    type: "update",
    full: true,
    more: false,
    table: { ...table, status: "uploaded", hints: false, take_backs: 0 },
    seat: null,
    layout,
    view: { ...view, seat: null, ...("me" in view && { me: null }) },
    prompt: null,
    may_take_back: false,
    orders: null,
    events: events.slice(0, steps[shown.step]?.events),
    chat: [],
    liveFrom: shown.liveFrom,
  };
}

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
  const [open, setOpen] = useState<"summary" | "share" | "play_on" | null>(null);
  const shown = usePosition(review, step);
  const [unfolded, setUnfolded] = useState(false);
  const playing = running && !open && step < last;
  /** Whoever picks a move wants to stay at it. */
  function show(wanted: number) {
    setRunning(false);
    setStep(within(wanted));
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
  if (!shown) return null;

  const close = () => setOpen(null);
  const { active = 0, waiting_for = [] } = shown.views[0] ?? {};
  const brokenOff = shown.step === last && waiting_for.length > 0;
  const where = t(brokenOff ? "replay.unfinished" : "replay.where", {
    turn: shownTurn(review.layout, table.seats.length, steps[step]?.turn ?? 0),
    step,
    last,
  });
  return (
    <>
      <AnyTable session={STILL} state={stateOf(review, shown)} />
      <Strip edge="foot" class={unfolded ? "replay unfolded" : "replay"} label={t("replay.title")}>
        <OpenHands views={shown.views} table={table} />
        <div class="scrubber" aria-busy={shown.step !== step}>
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
          <button
            type="button"
            class="icon-button unfold"
            aria-label={t("replay.more")}
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          >
            <Icon name={unfolded ? "close" : "dots"} />
          </button>
        </div>
        <div class="buttons">
          <Button onClick={() => setOpen("summary")}>{t("charts.open")}</Button>
          <Button onClick={() => setOpen("share")}>{t("replay.share")}</Button>
          <Button
            class="button primary"
            closed={waiting_for.length > 0 ? null : t("reason.no_such_step")}
            onClick={() => setOpen("play_on")}
          >
            {t("replay.play_on")}
          </Button>
        </div>
      </Strip>
      {open === "summary" && <Summary table={table.id} onClose={close} />}
      {open === "play_on" && <PlayOn table={table} step={step} active={active} onClose={close} />}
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
