import "./coach.css";
import { useState } from "preact/hooks";
import { coaching } from "../../shared/net/storage";
import { t, whyText } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import { Dialog } from "../../shared/ui/Panel";
import { compact } from "../../shared/ui/screen";
import { useDiceGame } from "./game";

const MODES = ["hints", "verdicts", "off"] as const;

function Solving({ share }: { share: number }) {
  const { table } = useDiceGame();
  return (
    <label class="solving">
      <small>{t(table.hints ? "dice_game.solving" : "dice_game.solving.expert")}</small>
      <progress value={share} />
    </label>
  );
}

function Best() {
  const { hint } = useDiceGame().coach;
  return <span class="coach-hint">{hint && t("dice_game.coach.hint", { move: hint.text })}</span>;
}

function Verdict() {
  const { verdict } = useDiceGame().coach;
  return (
    <span class="coach-verdict" data-costly={verdict ? verdict.cost > 0 : undefined}>
      {verdict
        ? t(verdict.cost ? "dice_game.coach.cost" : "dice_game.coach.best", verdict)
        : t("dice_game.coach.waiting")}
    </span>
  );
}

function Counsel() {
  const { coach, over } = useDiceGame();
  const { expected, lost } = coach;
  return (
    <>
      <div class="counsel" aria-live="polite">
        {coaching.get() === "hints" && <Best />}
        {coach.hint && coach.why && <small>{whyText(coach.why)}</small>}
        <Verdict />
      </div>
      <dl class="coach-figures">
        <div>
          <dt>{t("dice_game.coach.expected")}</dt>
          <dd>{expected === null || over ? "–" : t("dice_game.coach.score", { expected })}</dd>
        </div>
        <div>
          <dt>{t("dice_game.coach.lost")}</dt>
          <dd>{t("dice_game.coach.tally", { lost: lost ?? 0 })}</dd>
        </div>
      </dl>
    </>
  );
}

function Mode() {
  return (
    <select
      aria-label={t("dice_game.coach.mode")}
      onChange={({ currentTarget }) => coaching.set(MODES[currentTarget.selectedIndex] ?? "off")}
    >
      {MODES.map((each) => (
        <option key={each} selected={each === coaching.get()}>
          {t(`dice_game.coach.mode.${each}`)}
        </option>
      ))}
    </select>
  );
}

/** On a small screen the coach says one thing, and the rest on a tap. */
function CoachLine() {
  const { hint, verdict } = useDiceGame().coach;
  const [open, setOpen] = useState(false);
  const mode = coaching.get();
  return (
    <section class="coach paper" aria-label={t("lobby.coach")}>
      <button type="button" class="coach-line" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span aria-live="polite">
          {hint ? <Best /> : mode === "off" ? t("dice_game.coach.silent") : <Verdict />}
        </span>
        {hint && verdict && (
          <b class="coach-verdict" data-costly={verdict.cost > 0}>
            {t(verdict.cost ? "dice_game.coach.cost.short" : "dice_game.coach.best.short", verdict)}
          </b>
        )}
        <Icon name="settings" />
      </button>
      {open && (
        <Dialog title={t("lobby.coach")} onClose={() => setOpen(false)}>
          {mode !== "off" && <Counsel />}
          <Mode />
        </Dialog>
      )}
    </section>
  );
}

/** The coach, and the wait for the solver that it shares with the `expert` bot. */
export function Coach() {
  const { table, coach } = useDiceGame();
  if (!coach.present && table.solving === null) return null;
  if (compact.value && table.solving === null) return <CoachLine />;
  return (
    <section class="coach paper" aria-label={t("lobby.coach")}>
      {coach.present && !compact.value && (
        <header>
          <h2>{t("lobby.coach")}</h2>
          <Mode />
        </header>
      )}
      {table.solving !== null && <Solving share={table.solving} />}
      {table.solving === null && coaching.get() !== "off" && <Counsel />}
    </section>
  );
}
