import type { Pick } from "../../../../protocol";
import { GoodCard } from "../../../../shared/art";
import { at } from "../../../../shared/art/draw";
import { t, timesText } from "../../../../shared/text";
import { Button } from "../../../../shared/ui/Button";
import { Goods } from "../../../../shared/ui/Goods";
import type { Facts } from "../../../../table/log/entries";
import { isGift } from "../../bar/buttons";
import { useGame } from "../../game";
import type { Scenario } from "../../scenario";
import { FavourToken, FRIENDS_EMBLEMS, favourArt } from "./art/favours";
import { FriendsButtons } from "./Buttons";
import { GiftAnswer } from "./GiftAnswer";
import { EXCHANGE, GuildBoard } from "./GuildBoard";

declare module "../../game" {
  interface Intents {
    guilds: object;
  }
}

function TokenOption({ pick: { action, target } }: { pick: Pick }) {
  const { act } = useGame();
  return (
    <Button class="button pick" onClick={() => act(action)}>
      <FavourToken kind={target ?? ""} />
      {t(`token.${target}`)}
    </Button>
  );
}

/** A link pays several tokens, and to those who cannot see them the draws are all alike. */
function joinedDraws(earlier: Facts, later: Facts) {
  const unseen = ({ kind, deed, token }: Facts) =>
    kind === "token_drawn" && deed === "road" && !token;
  if (!unseen(earlier) || !unseen(later) || earlier.seat !== later.seat) return null;
  return { ...later, count: Number(earlier.count ?? 1) + 1 };
}

export const scenario: Scenario = {
  art: { emblems: FRIENDS_EMBLEMS },
  earnings: { token: at(0, 0, 0.29, favourArt("back")) },
  bar: {
    label: "guild.bar",
    Buttons: FriendsButtons,
    offers: (choice, { guilds }) =>
      isGift(choice) ||
      choice.key === EXCHANGE ||
      Boolean(guilds?.some(({ name }) => name === choice.key)),
  },
  panels: { guilds: GuildBoard },
  options: { prefix: "token", Option: TokenOption },
  decisionPanel({ choices }) {
    const wish = choices.find(({ key }) => key === "wish");
    return wish && <GiftAnswer wish={wish} />;
  },
  askValues: ({ view }) => ({ tokens: view.piles.tokens ?? 0 }),
  hint(action, choice) {
    const [verb, good] = action.split(" ");
    if (choice?.key === "wish") return t("advice.wish", { thing: t(`good.${good}`) });
    return verb === "redeem" && t("advice.redeem", { guild: t(`guild.${choice?.key}`) });
  },
  faceDown: ({ tokens }) =>
    (tokens ?? []).map(({ kind, count }) => timesText(t(`token.${kind}`), count)),
  painters: {
    token: (kind: string) => (
      <span class="pictured">
        {t(`token.${kind}`)} <FavourToken kind={kind} />
      </span>
    ),
    wish: (good: string) => <Goods cards={{ [good]: 1 }} />,
    guild: (name: string) => <b>{t(`guild.${name}`)}</b>,
  },
  join: joinedDraws,
  announce: (event) =>
    event.kind === "gift_declined" && event.wish && <GoodCard good={event.wish} />,
};
