import { Emblem } from "../../../../shared/art";
import type { Cards } from "../../../../shared/cards";
import { spread } from "../../../../shared/cards";
import { listText, t } from "../../../../shared/text";
import type { Facts } from "../../../../table/log/entries";
import { paintSeats, pictured } from "../../log/painters";
import type { Scenario } from "../../scenario";
import { EventDie } from "./art/event-die";
import { ProgressCard } from "./art/progress";
import { defenceOf } from "./Barbarians";

export const setsDice = ({ kind, card }: Facts) =>
  kind === "progress_played" && card === "alchemist";

const paintTrack = (track: string) =>
  pictured(t(`track.${track}`), <Emblem name={`track_${track}`} />);

export const KNIGHTS_LOG: Scenario = {
  setsDice,
  painters: {
    heroes: paintSeats,
    losers: paintSeats,
    track: paintTrack,
    deck: paintTrack,
    face: (face: string) => (
      <span class="pictured" role="img" aria-label={t("dice.event", { face })}>
        <EventDie face={face} />
      </span>
    ),
    progress: (cards: Cards) => <b>{listText(spread(cards).map((kind) => t(`card.${kind}`)))}</b>,
    numbers: (numbers: number[]) => <b>{listText(numbers.map(String))}</b>,
  },
  logFacts: ({ seat, other, piece, heroes, contributions }) => ({
    knights: true,
    own: seat === other || null,
    line: piece ?? null,
    tied: ((heroes ?? []) as number[]).length > 1,
    defence: defenceOf((contributions ?? []) as number[]),
  }),
  landBefore({ kind, hexes, numbers }, hex) {
    const index = kind === "numbers_swapped" ? (hexes as string[]).indexOf(hex) : -1;
    return index >= 0 && { number: (numbers as number[])[1 - index] };
  },
  join(earlier, later) {
    const steps = `${earlier.kind} ${later.kind}`;
    if (steps === "rolled event_rolled") return { ...earlier, face: later.face };
    const again = steps === "activated activated" && earlier.seat === later.seat;
    return again && { ...later, count: Number(earlier.count ?? 1) + 1 };
  },
  announce(event, { seat }) {
    const { kind } = event;
    const drawn = kind === "victory_card_drawn" || kind === "progress_drawn";
    const played = kind === "progress_played" && event.seat !== seat;
    if (drawn || played) return event.card && <ProgressCard kind={event.card} />;
    if (kind === "barbarians_attacked") return <Emblem name="barbarians" />;
    return kind === "metropolis_built" && <Emblem name="metropolises" />;
  },
};
