import "./middle.css";
import { useRef } from "preact/hooks";
import { CardBack, GoodCard } from "../../shared/art";
import { spread, total } from "../../shared/cards";
import { t } from "../../shared/text";
import { Spoken } from "../../shared/ui/Spoken";
import { DestinyCard } from "./art/destiny";
import { demandOf, roomIn } from "./draft";
import { type Play, say, usePlay } from "./play";
import { Stacks } from "./Stacks";
import { restocked, type Stalls } from "./stalls";

/** The pile has no order, so the card last seen going there lies on top. */
function topDiscard({ events, view }: Play) {
  const last = events.findLast((event) => event.kind === "paid" || event.kind === "discarded");
  const seen = spread(last?.cards ?? {}).filter((good) => view.discards[good]);
  return seen.at(-1) ?? spread(view.discards).at(-1);
}

function Market() {
  const { view, draft, choice, tapOffered } = usePlay();
  const laid = useRef({ stalls: [] as Stalls, picked: [] as number[] });
  const stalls = restocked(laid.current.stalls, view.market, laid.current.picked);
  const ids = stalls.map((good, place) => `${good} ${place}`);
  laid.current = { stalls, picked: draft.take.map((id) => ids.indexOf(id)).filter((n) => n >= 0) };
  return (
    <section
      class="cg-market"
      aria-label={say("market")}
      data-anchor="market"
      data-open={roomIn(choice("swap_market") ?? choice("take_from_market")) > 0}
    >
      <div class="cg-stalls">
        {stalls.map((good, place) => {
          const id = ids[place] as string;
          if (!good) return <span key={id} class="cg-slot" />;
          return (
            <button
              key={id}
              type="button"
              class="cg-good"
              data-good={good}
              data-choice="swap_market"
              aria-label={t(`good.${good}`)}
              aria-pressed={draft.take.includes(id)}
              onClick={() => tapOffered(id)}
            >
              <GoodCard good={good} />
            </button>
          );
        })}
      </div>
      <small aria-hidden="true">{say("market")}</small>
    </section>
  );
}

/** The hand that my Library shows me. */
function Browsed() {
  const { choice, draft, view, nameOf, tapOffered } = usePlay();
  const picks = choice("browse")?.picks ?? [];
  const title = say("browsed", { name: nameOf(Number(view.ask?.params.other)) });
  const cards = Object.fromEntries(picks.map(({ target, limit }) => [target, limit]));
  return (
    <section class="cg-browsed paper" aria-label={title} data-open="true">
      <Stacks cards={cards} picked={draft.take} onTap={tapOffered} />
      <small aria-hidden="true">{title}</small>
    </section>
  );
}

export function Middle() {
  const play = usePlay();
  const { view, draft, choice, read } = play;
  const top = topDiscard(play);
  const browsing = demandOf(play.choices)?.key === "browse";
  return (
    <div class="cg-middle">
      {browsing && <Browsed />}
      <button
        type="button"
        class="cg-pile"
        data-anchor="discards"
        onClick={() => read({ kind: "discards" })}
      >
        <Spoken text={say("discards.label", { count: total(view.discards) })}>
          <span class="cg-slot">{top && <GoodCard good={top} />}</span>
          <b class="badge">{total(view.discards)}</b>
          <small>{say("discards")}</small>
        </Spoken>
      </button>
      <button
        type="button"
        class="cg-pile"
        data-anchor="deck"
        data-open={roomIn(choice("swap_deck")) > 0}
        aria-pressed={draft.deck}
        onClick={play.tapDeck}
      >
        <Spoken text={say("deck.label", { count: view.deck })}>
          <span class="cg-slot">{view.deck > 0 && <CardBack pile="goods" class="cg-thick" />}</span>
          <b class="badge">{view.deck}</b>
          <small>{say("deck")}</small>
        </Spoken>
      </button>
      <Market />
      {view.clockwise !== null && (
        <button type="button" class="cg-pile" onClick={() => read({ kind: "destiny" })}>
          <Spoken text={say("destiny.label", { clockwise: view.clockwise })}>
            <span key={String(view.clockwise)} class="cg-slot cg-flipped">
              <DestinyCard clockwise={view.clockwise} />
            </span>
            <small>{say("destiny")}</small>
          </Spoken>
        </button>
      )}
    </div>
  );
}
