import "./trade-editor.css";
import type { Choice } from "../../../protocol";
import { countOf, holdings } from "../../../shared/cards";
import { t } from "../../../shared/text";
import { Button } from "../../../shared/ui/Button";
import { CardCounter } from "../../../shared/ui/CardCounter";
import { Panel } from "../../../shared/ui/Panel";
import { seatStyle } from "../../../shared/ui/Seat";
import { isOpen, ruleOf, whyClosed } from "../../../table/choices";
import { type Intent, useGame } from "../game";
import {
  ANY,
  bankActions,
  counterChoice,
  type Draft,
  isComplete,
  offerAction,
  type Side,
  shift,
  tradeChoices,
} from "./draft";

/** The editor says how many the bank has of a good once it has no more than this. */
const SCARCE = 2;

interface SendProps {
  choice: Choice;
  draft: Draft;
  counters?: number;
}

function Send({ choice, draft, counters }: SendProps) {
  const { view, seat, nameOf, act } = useGame();
  const actions =
    choice.widget === "bank" ? bankActions(draft, choice.picks) : [offerAction(draft, counters)];
  const closed =
    whyClosed(choice) ??
    (isComplete(draft) ? null : t("trade.incomplete")) ??
    (actions ? null : t("trade.bank_mismatch"));
  const to = choice.key !== "offer" ? undefined : view.active === seat ? draft.to : view.active;
  const variant = counters !== undefined ? ".send" : to !== undefined ? ".to" : "";
  return (
    <Button
      class="button primary"
      data-choice={choice.key}
      closed={closed}
      rule={ruleOf(choice)}
      onClick={() => actions && act(...actions)}
    >
      {t(`choice.${choice.key}${variant}`, { name: nameOf(to ?? view.active) })}
    </Button>
  );
}

/** On my turn an offer goes to everyone, or to one rival. */
function Recipients({ to, onChange }: { to?: number; onChange(to?: number): void }) {
  const { view, seat, nameOf } = useGame();
  const rivals = [...view.players.keys()].filter((each) => each !== seat);
  if (view.active !== seat || rivals.length < 2) return null;
  return (
    <fieldset class="recipients" aria-label={t("trade.recipients")}>
      <button type="button" aria-pressed={to === undefined} onClick={() => onChange()}>
        {t("trade.everyone")}
      </button>
      {rivals.map((rival) => (
        <button
          key={rival}
          type="button"
          style={seatStyle(rival)}
          aria-pressed={to === rival}
          onClick={() => onChange(rival)}
        >
          <i class="seat-mark" />
          <bdi>{nameOf(rival)}</bdi>
        </button>
      ))}
    </fieldset>
  );
}

/** One editor for offers, counter-offers and the bank. */
export function TradeEditor({ trade }: { trade: Extract<Intent, { kind: "trade" }> }) {
  const { view, layout, choices, intend, nameOf } = useGame();
  const [hand, rates] = [holdings(view.me), view.me?.rates ?? {}];

  const { draft } = trade;
  // If the offer closes meanwhile, the draft lives on as an ordinary trade.
  const countered = view.offers.find(({ id }) => id === trade.counters);
  const counter = countered && counterChoice(choices, countered.id);
  const offering = !counter && choices.some((choice) => choice.key === "offer" && isOpen(choice));
  const goods = [...layout.goods, ...layout.wares, ...(offering ? [ANY] : [])];
  const isScarce = (good: string) => (view.bank[good] ?? Infinity) <= SCARCE;
  const spare = (good: string) => countOf(hand, good) - countOf(draft.give, good);
  const change = (side: Side) => (good: string, by: number) =>
    intend({ ...trade, draft: shift(draft, side, good, by, hand) });

  function rateButton(good: string) {
    const rate = rates[good];
    if (!rate || counter) return null;
    const toNextLot = rate - (countOf(draft.give, good) % rate);
    return (
      <button
        type="button"
        class="rate"
        aria-label={`${t("trade.rate", { rate })} ${t("trade.rate_label", { rate, good: t(`good.${good}`) })}`}
        disabled={spare(good) < toNextLot}
        onClick={() => change("give")(good, toNextLot)}
      >
        {t("trade.rate", { rate })}
      </button>
    );
  }

  return (
    <Panel
      class="tray trade-editor"
      title={
        counter ? t("trade.counter_title", { name: nameOf(countered.maker) }) : t("trade.title")
      }
      onClose={() => intend(null)}
    >
      <div class="trade-side" data-side="want">
        <h3>{t("trade.get")}</h3>
        <CardCounter
          label={t("trade.get")}
          goods={goods}
          cards={draft.want}
          mayAdd={() => true}
          onChange={change("want")}
          note={(good) =>
            !counter &&
            isScarce(good) && <small>{t("trade.in_bank", { count: view.bank[good] })}</small>
          }
        />
      </div>
      <div class="trade-side" data-side="give">
        <h3>{t("trade.give")}</h3>
        <CardCounter
          label={t("trade.give")}
          goods={goods}
          cards={draft.give}
          mayAdd={(good) => good === ANY || spare(good) > 0}
          onChange={change("give")}
          note={rateButton}
        />
      </div>
      {offering && (
        <Recipients
          to={draft.to}
          onChange={(to) => intend({ ...trade, draft: { ...draft, to } })}
        />
      )}
      <div class="buttons">
        {counter ? (
          <Send choice={counter} draft={draft} counters={countered.id} />
        ) : (
          tradeChoices(choices).map((choice) => (
            <Send key={choice.key} choice={choice} draft={draft} />
          ))
        )}
      </div>
    </Panel>
  );
}
