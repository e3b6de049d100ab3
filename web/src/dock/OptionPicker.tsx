import { CardBack, Emblem, FavourToken, GoodCard } from "../art";
import { total } from "../cards";
import { HelperListing } from "../helpers/Helper";
import type { Choice, Pick } from "../protocol";
import { useGame } from "../table/game";
import { worded } from "../table/worded";
import { hasText, t } from "../text";
import { Button } from "../ui/Button";
import { Goods } from "../ui/Goods";
import { Listing } from "../ui/Listing";
import { CardArt } from "./CardArt";

interface Props {
  choice: Choice;
  pick: Pick;
}

const needsReading = ({ target }: Pick) => hasText(`helper.${target}`) || hasText(`card.${target}`);

function ReadOption({ choice, pick: { action, target, limit } }: Props) {
  const { act, layout } = useGame();
  const name = target ?? "";
  const button = (
    <Button class="button primary" onClick={() => act(action)}>
      {t(`choice.${choice.key}`)}
    </Button>
  );
  if (hasText(`helper.${name}`)) return <HelperListing name={name}>{button}</HelperListing>;
  return (
    <Listing
      art={<CardArt kind={name} />}
      title={t(`card.${name}`)}
      note={(limit ?? 1) > 1 && t("pick.copies", { count: limit })}
      text={t(worded(`card.${name}.text`, layout))}
    >
      {button}
    </Listing>
  );
}

/** A track to improve at a price, or a deck to draw from. */
function TrackOption({ pick: { action, target, give } }: Props) {
  const { act, view } = useGame();
  const track = target ?? "";
  return (
    <Button class="button pick" onClick={() => act(action)}>
      {give ? <Emblem name={`track_${track}`} /> : <CardBack pile={track} />}
      {t(`track.${track}`)}
      {give && total(give) > 0 ? (
        <Goods cards={give} />
      ) : (
        <small>{t(give ? "pick.free" : "track.left", { count: view.piles[track] })}</small>
      )}
    </Button>
  );
}

function PlainOption({ choice, pick: { action, target } }: Props) {
  const { act } = useGame();
  const name = target ?? "";
  const sort = ["good", "token"].find((each) => hasText(`${each}.${name}`));
  return (
    <Button class="button pick" onClick={() => act(action)}>
      {sort === "good" && <GoodCard good={name} />}
      {sort === "token" && <FavourToken kind={name} />}
      {t(sort ? `${sort}.${name}` : `choice.${choice.key}.${name}`)}
    </Button>
  );
}

/** Goods and tokens go in a row. Cards and helpers go in a list, each with what it does. */
export function OptionPicker({ choice }: { choice: Choice }) {
  const read = choice.picks.some(needsReading);
  const tracks = choice.picks.every(({ target }) => hasText(`track.${target}`));
  const Option = read ? ReadOption : tracks ? TrackOption : PlainOption;
  const options = choice.picks.map((pick) => (
    <Option key={pick.action} choice={choice} pick={pick} />
  ));
  return read ? <ul class="listings">{options}</ul> : <div class="picks">{options}</div>;
}
