import "./deal.css";
import { useState } from "preact/hooks";
import type { Choice, Pick } from "../protocol";
import { useGame } from "../table/game";
import { cardsText, t } from "../text";
import { Button } from "../ui/Button";
import { Goods } from "../ui/Goods";
import { PlayerPick } from "./Pickers";

const price = (pick: Pick) => cardsText(pick.give ?? {});
const outcome = (pick: Pick) => (pick.get ? cardsText(pick.get) : String(pick.target));

const distinct = (picks: Pick[], by: (pick: Pick) => string) => [
  ...new Map(picks.map((pick) => [by(pick), pick])).values(),
];

function Payments({ picks }: { picks: Pick[] }) {
  const { act } = useGame();
  return (
    <div class="picks lots">
      {picks.map(({ action, give }) => (
        <Button key={action} class="button pick" onClick={() => act(action)}>
          <Goods cards={give ?? {}} />
        </Button>
      ))}
    </div>
  );
}

/** First what to give, and then what to get for it or whom to give it to. */
function Exchange({ choice }: { choice: Choice }) {
  const { act } = useGame();
  const lots = distinct(choice.picks, price);
  const [given, setGiven] = useState(lots.length === 1 ? lots.map(price)[0] : undefined);
  const next = t(choice.widget === "gift" ? "deal.to" : "trade.get");
  const offered = given ? choice.picks.filter((pick) => price(pick) === given) : choice.picks;
  const closed = given ? null : t("deal.give_first");
  return (
    <>
      <fieldset class="picks lots deal-side" data-side="give">
        <legend>{t("trade.give")}</legend>
        {lots.map((pick) => (
          <Button
            key={price(pick)}
            class="button pick"
            aria-pressed={price(pick) === given}
            onClick={() => setGiven(price(pick))}
          >
            <Goods cards={pick.give ?? {}} />
          </Button>
        ))}
      </fieldset>
      <fieldset class="picks lots deal-side" data-side="want">
        <legend>{next}</legend>
        {distinct(offered, outcome).map((pick) =>
          pick.get ? (
            <Button
              key={outcome(pick)}
              class="button pick"
              closed={closed}
              onClick={() => act(pick.action)}
            >
              <Goods cards={pick.get} />
            </Button>
          ) : (
            <PlayerPick key={outcome(pick)} pick={pick} closed={closed} />
          ),
        )}
      </fieldset>
    </>
  );
}

/** Cards to hand over: as a price, in a trade with the bank, or as a gift. */
export function DealPicker({ choice }: { choice: Choice }) {
  const { prompt } = useGame();
  if (choice.closed) return <p>{t("deal.none")}</p>;
  const twoSteps = choice.widget === "gift" || choice.picks.some(({ get }) => get);
  return twoSteps ? (
    <Exchange key={prompt?.id} choice={choice} />
  ) : (
    <Payments picks={choice.picks} />
  );
}
