import { at } from "../../../../shared/art/draw";
import { keyOf, t } from "../../../../shared/text";
import type { Game } from "../../game";
import { pictured } from "../../log/painters";
import type { Scenario } from "../../scenario";
import { LEVELS, SITES, SiteArt, WonderPicture, wonderArt } from "./art/wonders";
import { PlayersWonder, WonderButtons, WondersPanel, wonderOf } from "./Wonders";

declare module "../../game" {
  interface Intents {
    wonders: object;
  }
}

const SITE_KINDS = Object.keys(SITES);
const CHOICES = ["claim_wonder", "build_wonder"];

function leads({ view }: Game, seat: number) {
  const wonders = view.wonders ?? [];
  const own = wonders.find((each) => each.seat === seat);
  return own?.level && wonders.every((each) => each === own || each.level < own.level);
}

function ending(game: Game) {
  const { view, nameOf } = game;
  const [seat] = view.winners;
  const wonder = wonderOf(game, seat);
  if (seat === undefined || !wonder) return null;
  const points = view.players[seat]?.points ?? 0;
  const { level } = wonder;
  const values = { name: nameOf(seat), wonder: t(`wonder.${wonder.name}`), level, points };
  if (level === LEVELS) return t("end.wonder_finished", values);
  return points >= view.target && leads(game, seat) ? t("end.wonder_leads", values) : null;
}

export const scenario: Scenario = {
  art: { emblems: { wonder_level: wonderArt("theatre") } },

  figure: ({ kind }) => kind in SITES && <SiteArt kind={kind} />,
  placements: Object.fromEntries(
    SITE_KINDS.map((kind) => [
      kind,
      { layer: -1, collectable: true, whenShared: { x: 34, y: 22 } },
    ]),
  ),
  earnings: { wonder: at(0, -1, 0.25, wonderArt("castle")) },

  counters: {
    wonder_level: {
      brief: true,
      hiddenAtZero: true,
      tone: (game, seat) => (leads(game, seat) ? "award" : null),
    },
  },
  PlayerDetails: PlayersWonder,

  bar: {
    label: "wonders.title",
    Buttons: WonderButtons,
    offers: ({ key }) => CHOICES.includes(key),
  },
  panels: { wonders: WondersPanel },
  choiceEmblems: Object.fromEntries(CHOICES.map((key) => [key, "wonder_level"])),

  wordings: () => ["wonders"],
  goal: ({ view }) => t("menu.target.wonders", { points: view.target }),
  hint: (action) => {
    const [verb, name] = action.split(" ");
    return verb === "claim_wonder" && t("advice.claim_wonder", { thing: t(`wonder.${name}`) });
  },
  ending,

  briefing: () => true,
  signs: ({ view }) =>
    SITE_KINDS.map(
      (kind) =>
        view.pieces.some((piece) => piece.kind === kind) && {
          order: 5,
          text: keyOf(`explain.${kind}`),
          reach: 35,
          art: <SiteArt kind={kind} />,
        },
    ),

  painters: {
    wonder: (name: string, _, { level }) =>
      pictured(t(`wonder.${name}`), <WonderPicture name={name} level={level as number} />),
  },
  announce: (event) =>
    (event.kind === "wonder_claimed" && <WonderPicture name={event.wonder} />) ||
    (event.kind === "wonder_raised" && <WonderPicture name={event.wonder} level={event.level} />),
};
