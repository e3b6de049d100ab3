import "./knights.css";
import "./targets.css";
import { CardBack, KnightIcon } from "../../../../shared/art";
import { total } from "../../../../shared/cards";
import { keyOf } from "../../../../shared/text";
import type { MessageKey } from "../../../../shared/text/keys";
import { factsOf } from "../../../../table/log/entries";
import { Die } from "../../art/dice";
import { GiftButton, isGift } from "../../bar/buttons";
import type { Game } from "../../game";
import { useGame } from "../../game";

import { isOrder } from "../../orders";
import type { Scenario } from "../../scenario";
import { KNIGHTS_ART } from "./art";
import { EventDie } from "./art/event-die";
import { ProgressCard } from "./art/progress";
import { attackOf } from "./attack";
import { BarbarianMeter } from "./Barbarians";
import { DicePicker, pickedDice } from "./DicePicker";
import { figureOf } from "./Figure";
import { TrackButton, TrackOption, TrackPanel } from "./Improvements";
import { KNIGHTS_LOG } from "./log";
import { Orders, OrdersButton } from "./Orders";
import { ProgressBacks, TrackLevels } from "./TrackLevels";
import { TRACKS } from "./tracks";
import { KNIGHTS_WORDS } from "./words";

declare module "../../game" {
  interface Intents {
    track: { track: string };
    dice: { red: number; yellow: number; gathers: true };
    orders: object;
  }
}

const BARTERED = ["bartered", "had_no_commodity"];

function Buttons() {
  const { view, events } = useGame();
  const last = events.slice(-1).map(factsOf)[0];
  // Barter is the effect of a card just played, so its panel opens unasked.
  const bartering = last?.card === "commercial_harbor" || BARTERED.includes(last?.kind ?? "");
  return (
    <>
      {TRACKS.map((track) => (
        <TrackButton key={track} track={track} />
      ))}
      {view.me && <OrdersButton />}
      <GiftButton emblem="exchange" due={bartering} />
    </>
  );
}

function ExtraDie() {
  const { event_die } = useGame().view;
  return event_die ? <EventDie face={event_die} /> : null;
}

/** The hexes that the Alchemist's dice would pay, or the one whose number the Inventor holds. */
function outlined({ view: { ask, hexes }, picking, intent }: Game) {
  if (picking?.widget !== "dice") return ask?.key === "swap_number" && [String(ask.params.at)];
  const { red, yellow } = pickedDice(intent);
  return Object.keys(hexes).filter((id) => hexes[id]?.number === red + yellow);
}

function defenceTone(game: Game, seat: number) {
  if (game.view.winners.length > 0) return null;
  const barbarians = attackOf(game);
  if (barbarians?.losers.includes(seat)) return "danger";
  return barbarians?.heroes.includes(seat) ? "award" : null;
}

const rank = (level: number) => (seat: number) => (
  <KnightIcon seat={seat} level={level} active={false} />
);

export const scenario: Scenario = {
  ...KNIGHTS_WORDS,
  ...KNIGHTS_LOG,
  art: KNIGHTS_ART,

  figure: figureOf,
  outlined,
  placements: {
    wall: { layer: -1 },
    metropolis: { layer: 1 },
    knight: { whenShared: { x: -14, y: -4 } },
    merchant: { rightOfNumber: true },
  },
  arrivals: {
    marched: "knight",
    retreated: "knight",
    metropolis_built: "metropolis",
    pillaged: "settlement",
  },

  Meter: BarbarianMeter,
  piles: Object.fromEntries(TRACKS.map((track) => [track, <CardBack pile={track} />])),
  counters: {
    progress: { pile: "development", brief: true },
    defence: { emblem: "defender", tone: defenceTone },
  },
  countersOf: (game, seat) => ({
    progress: total(game.view.players[seat]?.progress ?? {}),
    defence: attackOf(game)?.contributions[seat] ?? 0,
  }),
  holdings: ({ hand_limit, improvements }) => [
    ["counter.hand_limit", hand_limit],

    ...Object.entries(improvements ?? {}).map(([track, level]): [MessageKey, number] => [
      keyOf(`track.${track}`),
      level,
    ]),
  ],
  showsHandLimit: true,
  PlayerBadge: TrackLevels,
  PlayerDetails: ProgressBacks,

  stockIcons: { basic_knight: rank(1), strong_knight: rank(2), mighty_knight: rank(3) },

  bar: {
    label: "track.bar",
    Buttons,
    offers: (choice) => isGift(choice) || isOrder(choice) || choice.key.startsWith("improve_"),
  },
  orders: { activate: true, promote: true, move_knight: true, chase: true },
  choiceEmblems: Object.fromEntries(TRACKS.map((track) => [`improve_${track}`, `track_${track}`])),
  stocks: { knight: "basic_knight" },
  panels: { track: TrackPanel, orders: Orders },
  widgets: { dice: DicePicker },
  options: { prefix: "track", Option: TrackOption },
  Card: ProgressCard,
  Die: ({ face, index }) => <Die face={face} red={index === 0} yellow />,
  ExtraDie,
};
