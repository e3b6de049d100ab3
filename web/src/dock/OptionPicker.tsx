import { DevelopmentCard, FavourToken, GoodCard } from "../art";
import { HelperListing } from "../helpers/Helper";
import type { Choice, Pick } from "../protocol";
import { useGame } from "../table/game";
import { worded } from "../table/worded";
import { hasText, t } from "../text";
import { Button } from "../ui/Button";
import { Listing } from "../ui/Listing";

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
      art={<DevelopmentCard kind={name} />}
      title={t(`card.${name}`)}
      note={(limit ?? 1) > 1 && t("pick.copies", { count: limit })}
      text={t(worded(`card.${name}.text`, layout))}
    >
      {button}
    </Listing>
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
  const Option = read ? ReadOption : PlainOption;
  const options = choice.picks.map((pick) => (
    <Option key={pick.action} choice={choice} pick={pick} />
  ));
  return read ? <ul class="listings">{options}</ul> : <div class="picks">{options}</div>;
}
