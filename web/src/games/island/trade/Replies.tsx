import type { Offer } from "../../../protocol";
import { holdings, without } from "../../../shared/cards";
import { about } from "../../../shared/rules";
import { t } from "../../../shared/text";
import { Button } from "../../../shared/ui/Button";
import { Icon, IconButton, type IconName } from "../../../shared/ui/Icon";
import { notify } from "../../../shared/ui/Notice";
import { seatStyle } from "../../../shared/ui/Seat";
import { isOpen } from "../../../table/choices";
import { type Game, useGame } from "../game";
import { counterChoice } from "./draft";
import { refuseFrom } from "./Refusal";
import { useLapse } from "./useLapse";

// Every reply has a place of its own on an offer, so no button ever takes another's.

export const MARKS = {
  waiting: "dots",
  accepted: "check",
  declined: "close",
  countered: "swap",
} as const;

const isInvitation = ({ give_any, want_any }: Offer) => give_any + want_any > 0;

/** The picks with which I may answer an offer in that way. */
const repliesTo = ({ choices }: Game, offer: Offer, key: string) =>
  choices
    .filter((choice) => choice.key === key && isOpen(choice))
    .flatMap(({ picks }) => picks.filter((pick) => pick.offer === offer.id));

interface ReplyProps {
  offer: Offer;
  name: "accept" | "counter" | "decline" | "withdraw";
  primary?: boolean;
  closed?: string | null;
  onClick(): void;
}

const ICONS: Record<ReplyProps["name"], IconName> = {
  accept: "check",
  counter: "swap",
  decline: "close",
  withdraw: "close",
};

function Reply({ offer, name, primary, closed, onClick }: ReplyProps) {
  const label = t(`choice.${name}`);
  return (
    <Button
      class={primary ? "button primary reply" : "button reply"}
      data-reply={closed ? undefined : name}
      data-offer={offer.id}
      aria-label={label}
      closed={closed}
      rule={about(`choice.${name}`)}
      onClick={onClick}
    >
      <Icon name={ICONS[name]} />
      <span>{label}</span>
    </Button>
  );
}

/** My own offer: a way to withdraw it, and a place for each player who was asked. */
export function MakerReplies({ offer }: { offer: Offer }) {
  const game = useGame();
  const { view, act, nameOf } = game;
  // The player on turn strikes a deal by accepting, so their answer needs no place here.
  const deciding = offer.counters === null || offer.maker === view.active;
  const [withdraw] = repliesTo(game, offer, "withdraw");
  const confirms = repliesTo(game, offer, "confirm");
  const partners = offer.answers.map((answer, seat) => {
    if (!answer) return null;
    const name = nameOf(seat);
    const confirm = confirms.find(({ target }) => Number(target) === seat);
    const face = (
      <>
        {confirm ? <small>{t("offer.trade")}</small> : <Icon name={MARKS[answer]} />}
        <bdi>{name}</bdi>
      </>
    );
    return confirm ? (
      <Button
        key={seat}
        class="button primary partner"
        style={seatStyle(seat)}
        data-reply="confirm"
        data-offer={offer.id}
        aria-label={t("choice.confirm", { name })}
        onClick={() => act(confirm.action)}
      >
        {face}
      </Button>
    ) : (
      <span
        key={seat}
        class="partner"
        role="img"
        style={seatStyle(seat)}
        aria-label={t(`answer.${answer}`, { name })}
        data-answer={answer}
      >
        {face}
      </span>
    );
  });
  return (
    <div class="buttons replies" data-partners={partners.filter(Boolean).length}>
      {withdraw && <Reply offer={offer} name="withdraw" onClick={() => act(withdraw.action)} />}
      {deciding && partners}
    </div>
  );
}

/** An offer that was made to me. */
export function TakerReplies({ offer }: { offer: Offer }) {
  const game = useGame();
  const { view, choices, seat, prompt, intent, act, intend, nameOf } = game;
  const name = nameOf(offer.maker);
  const answer = offer.answers[seat ?? -1];
  const [[decline], [accept]] = [
    repliesTo(game, offer, "decline"),
    repliesTo(game, offer, "accept"),
  ];
  const lapse = useLapse(offer, decline?.action);
  if (intent?.kind === "trade" && intent.counters === offer.id) return null;
  if (!decline) {
    return answer && answer !== "waiting" ? (
      <p class="replies replied">{t(`offer.you.${answer}`, { name })}</p>
    ) : null;
  }
  const invited = isInvitation(offer);
  // A counter-offer starts from the offer, less what I do not hold.
  const give = without(offer.want, without(offer.want, holdings(view.me)));
  async function refuse() {
    if (await refuseFrom(game, offer.maker, true)) notify(t("refuse.done", { name }));
  }
  return (
    <div class="buttons replies">
      {offer.counters === null && (
        <IconButton icon="ban" label={t("refuse.title", { name })} onClick={refuse} />
      )}
      <Reply offer={offer} name="decline" onClick={() => act(decline.action)} />
      <Reply
        offer={offer}
        name="counter"
        primary={invited}
        closed={counterChoice(choices, offer.id) ? null : t("trade.closed")}
        onClick={() =>
          intend({ kind: "trade", draft: { give, want: offer.give }, counters: offer.id })
        }
      />
      {answer === "accepted" && <p class="replied">{t("offer.you.accepted")}</p>}
      {lapse && (
        <small key={prompt?.id} class="lapse" style={{ "--wait": `${lapse}ms` }}>
          {t("offer.lapsing")}
        </small>
      )}
      {answer === "waiting" && !lapse && (
        <Reply
          offer={offer}
          name="accept"
          primary
          closed={accept ? null : t(invited ? "offer.invitation" : "offer.cannot_pay")}
          onClick={() => accept && act(accept.action)}
        />
      )}
    </div>
  );
}
