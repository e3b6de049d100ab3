import type { Standing } from "../../../protocol";
import { CardBack, Emblem } from "../../../shared/art";
import type { Game } from "../game";
import type { Counter } from "../scenario";
import { lookUp, mergedOf } from "../slots";

const COUNTERS: Record<string, Counter> = {
  hand: { pile: "goods", brief: true },
  development_cards: { pile: "development", brief: true },
  army: { awards: ["largest_army"] },
  route: { awards: ["longest_road", "longest_trade_route"] },
};

export const counterOf = (name: string) => COUNTERS[name] ?? lookUp("counters", name) ?? {};
const isContest = (name: string) => Number(Boolean(counterOf(name).awards));

/** Cards first, then the contests. */
export const countersOf = (game: Game, seat: number, standing: Standing) =>
  Object.entries({
    hand: standing.hand_size,
    ...mergedOf(game.layout, (scenario) => scenario.countersOf?.(game, seat)),
    ...standing.counters,
  })
    .filter(([name, count]) => count > 0 || !counterOf(name).hiddenAtZero)
    .sort(([a], [b]) => isContest(a) - isContest(b));

export function CounterArt({ name }: { name: string }) {
  const { pile, emblem = name } = counterOf(name);
  return pile ? <CardBack pile={pile} /> : <Emblem name={emblem} />;
}

export function toneOf(name: string, game: Game, seat: number, standing: Standing) {
  const { hand_size, hand_limit, sources } = standing;
  const { awards, tone } = counterOf(name);
  if (name === "hand" && hand_size > hand_limit) return "danger";
  if (awards?.some((award) => sources[award])) return "award";
  return tone?.(game, seat) || undefined;
}

/** My own unrevealed points. At the end they are among the public ones. */
export const hiddenPoints = ({ view }: Game, seat: number) =>
  seat === view.seat && view.winners.length === 0 ? (view.me?.hidden_points ?? 0) : 0;
