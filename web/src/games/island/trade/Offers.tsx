import "./offers.css";
import type { Offer } from "../../../protocol";
import { holdings, total } from "../../../shared/cards";
import { rich, t } from "../../../shared/text";
import { Goods } from "../../../shared/ui/Goods";
import { Icon } from "../../../shared/ui/Icon";
import { seatStyle } from "../../../shared/ui/Seat";
import { Name } from "../../../table/Name";
import { useGame } from "../game";
import { withAny } from "./draft";

import { MARKS, MakerReplies, TakerReplies } from "./Replies";

/** So few cards on each side can be drawn larger. */
const FEW = 2;

/** What the others have said to someone else's offer. */
function Answers({ offer }: { offer: Offer }) {
  const { seat: me, nameOf } = useGame();
  return offer.answers.map((answer, seat) => {
    if (!answer || seat === me) return null;
    const text = t(`answer.${answer}`, { name: nameOf(seat) });
    return (
      <span
        key={seat}
        class="answer"
        role="img"
        aria-label={text}
        title={text}
        data-answer={answer}
        style={seatStyle(seat)}
      >
        <Icon name={MARKS[answer]} />
      </span>
    );
  });
}

function OfferCard({ offer }: { offer: Offer }) {
  const { seat, view } = useGame();
  const mine = offer.maker === seat;
  const party = mine || Boolean(offer.answers[seat ?? -1]);
  const [give, want] = [withAny(offer.give, offer.give_any), withAny(offer.want, offer.want_any)];
  const [got, given] = mine ? [want, give] : [give, want];
  const counter = offer.counters !== null;
  const title = `offer.${mine ? "mine" : "theirs"}${counter ? ".counter" : ""}` as const;
  return (
    <article class="paper offer" style={seatStyle(offer.maker)} data-counter={counter}>
      <header>
        <h3>{rich(title, { name: <Name seat={offer.maker} /> })}</h3>
        {!mine && <Answers offer={offer} />}
        {offer.to !== null && offer.to === seat && <small>{t("offer.only_you")}</small>}
      </header>
      <dl class="terms" data-few={Math.max(total(got), total(given)) <= FEW}>
        <div data-side="want">
          <dt>{t(party ? "trade.get" : "trade.gives")}</dt>
          <dd>
            <Goods cards={got} />
          </dd>
        </div>
        <div data-side="give">
          <dt>{t(party ? "trade.give" : "trade.wants")}</dt>
          <dd>
            <Goods cards={given} hand={party ? withAny(holdings(view.me), given.any) : undefined} />
          </dd>
        </div>
      </dl>
      {mine ? <MakerReplies offer={offer} /> : <TakerReplies offer={offer} />}
    </article>
  );
}

/** A new offer joins at the far end, so those that are there stay where they are. */
export function Offers() {
  return (
    <div class="offers" aria-live="polite">
      {useGame().view.offers.map((offer) => (
        <OfferCard key={offer.id} offer={offer} />
      ))}
    </div>
  );
}
