import "./gifts.css";
import type { Pick, Standing } from "../../../../protocol";
import { at, Picture, ROUND } from "../../../../shared/art/draw";
import { keyOf, t } from "../../../../shared/text";
import { Button } from "../../../../shared/ui/Button";
import { useGame } from "../../game";
import type { Scenario } from "../../scenario";
import { CARD_GIFT, harbourGift, POINT_GIFT } from "./art";

const giftArt = (kind: string, good?: string | null) =>
  ({ gift_point: POINT_GIFT, gift_card: CARD_GIFT, gift_harbour: harbourGift(good) })[kind];

const drawn = (kind: string, good?: string | null) => <g {...ROUND}>{giftArt(kind, good)}</g>;

const heldBy = (standing?: Standing) =>
  Object.entries(standing?.held_harbours ?? {}).filter(([, count]) => count > 0);

function HarbourOption({ pick: { action, target } }: { pick: Pick }) {
  const { act } = useGame();
  return (
    <Button class="button pick" onClick={() => act(action)}>
      <Picture>{harbourGift(target)}</Picture>
      <span class="harbour-name">{t(`harbour.${target}`)}</span>
    </Button>
  );
}

const has = (sides: unknown) => (sides as string[]).length > 0;

export const scenario: Scenario = {
  art: { emblems: { gifts: POINT_GIFT } },
  figure: ({ kind, good }) =>
    kind.startsWith("gift_") && <g class="tribe-gift">{drawn(kind, good)}</g>,
  earnings: {
    gift_point: at(0, 0, 0.32, POINT_GIFT),
    gift_card: at(0, 0, 0.29, CARD_GIFT),
    gift_harbour: at(0, 0, 0.29, harbourGift()),
  },
  pieceValues: ({ good }) => (good ? { harbour: t(`harbour.${good}`) } : {}),
  counters: { held_harbours: { emblem: "harbour", hiddenAtZero: true, brief: true } },
  countersOf: ({ view }, seat) => ({
    held_harbours: heldBy(view.players[seat]).reduce((sum, [, count]) => sum + count, 0),
  }),
  holdings: (standing) => heldBy(standing).map(([good, n]) => [keyOf(`harbour.${good}`), n]),
  options: { prefix: "harbour", Option: HarbourOption },
  signs: ({ layout: { rules } }) => [
    has(rules.gift_points) && {
      order: 20,
      text: "key.gift_point",
      reach: 50,
      art: drawn("gift_point"),
    },
    has(rules.gift_cards) && {
      order: 21,
      text: "key.gift_card",
      reach: 50,
      art: drawn("gift_card"),
    },
    Boolean(rules.gift_harbours) && {
      order: 22,
      text: "key.gift_harbour",
      reach: 50,
      art: drawn("gift_harbour"),
    },
  ],
  logFacts: ({ kind, good }) =>
    kind === "gift_collected" ? { harbour: good ? t(`harbour.${good}`) : null } : {},
  announce: (event) =>
    event.kind === "gift_collected" && (
      <Picture>{giftArt(`gift_${event.gift}`, event.good)}</Picture>
    ),
};
