import "./dock.css";
import { useEffect, useRef } from "preact/hooks";
import { type Cards, total } from "../../shared/cards";
import { t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { hinted } from "../../table/Hint";
import { Onlooker } from "../../table/people/Onlooker";
import { Results } from "../../table/results/Results";
import { actionsFor, demandOf } from "./draft";
import { justGot } from "./fresh";
import { leftUndone, say, usePlay } from "./play";
import { Stacks } from "./Stacks";
import { Status, Steps } from "./Status";

function Hand({ hand }: { hand: Cards }) {
  const play = usePlay();
  const { cards, pulled } = justGot(play);
  const fresh = { cards, text: say(pulled ? "hand.pulled" : "hand.new") };
  return (
    <section class="cg-hand" aria-label={t("dock.hand")} data-anchor="hand" data-pulled={pulled}>
      <Stacks
        cards={hand}
        picked={play.draft.give}
        fresh={play.view.turn > 1 || pulled ? fresh : undefined}
        onTap={play.tapHand}
      />
      {total(hand) === 0 && <span class="unseen">{say("hand.empty")}</span>}
    </section>
  );
}

function Controls() {
  const play = usePlay();
  const { choices, draft, view, seat, choice, act, cancel, askToEnd } = play;
  const demand = demandOf(choices);
  if (demand || draft.deck || draft.give.length + draft.take.length > 0) {
    const actions = actionsFor(choices, draft);
    return (
      <>
        {!demand && <Button onClick={cancel}>{t("ui.cancel")}</Button>}
        <Button
          key="confirm"
          class="button primary"
          closed={actions ? null : say("unfinished")}
          onClick={() => actions && act(actions)}
        >
          {say(`confirm.${demand?.key ?? "swap"}`, {
            count: demand?.count,
            picked: draft[demand?.side ?? "give"].length,
          })}
        </Button>
      </>
    );
  }
  // "Yes" is placed away from the button that asked, so that a second tap cannot confirm.
  if (draft.ending) {
    return (
      <>
        <Button onClick={() => act(choice("end")?.picks.map(({ action }) => action) ?? [])}>
          {say("end.anyway")}
        </Button>
        <Button
          key="end"
          class="button primary"
          data-choice="end"
          aria-keyshortcuts="E"
          onClick={cancel}
        >
          {say("end.not")}
        </Button>
      </>
    );
  }
  const hasty = leftUndone(play) && hinted(play) !== "end";
  const idle = choices.every(({ key, picks }) => key === "end" || picks.length === 0);
  return (
    <>
      {choices
        .filter(({ widget, picks }) => widget === "button" && picks.length > 0)
        .map(({ key, picks }) => (
          <Button
            key={key}
            class={idle ? "button primary" : "button"}
            data-choice={key}
            aria-keyshortcuts={key === "end" ? "E" : undefined}
            onClick={() =>
              key === "end" && hasty ? askToEnd() : act(picks.map(({ action }) => action))
            }
          >
            {say(`button.${key}`, { count: view.players[seat ?? 0]?.draws })}
          </Button>
        ))}
    </>
  );
}

export function Dock() {
  const { view, mine, prompt } = usePlay();
  const bar = useRef<HTMLDivElement>(null);
  // A move removes the control that made it, which would send the keyboard back to the top.
  useEffect(() => {
    if (prompt?.id && mine && document.activeElement === document.body) bar.current?.focus();
  }, [mine, prompt?.id]);
  const over = view.winners.length > 0;
  return (
    <div class="cg-dock" data-mine={mine}>
      <div ref={bar} class="cg-bar paper" tabIndex={-1}>
        {!over && <Steps />}
        <Status />
        <div class="cg-controls">{over ? <Results /> : <Controls />}</div>
      </div>
      {view.me ? <Hand hand={view.me.hand} /> : <Onlooker />}
    </div>
  );
}
