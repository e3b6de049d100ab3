import type { ChatLine, DiceEvent } from "../../protocol";
import { Emblem, PieceIcon, ResourceDie } from "../../shared/art";
import { type Cards, spread, total, without } from "../../shared/cards";
import { cardsText, rich, t } from "../../shared/text";
import type { None, WithoutLine } from "../../shared/text/keys";
import { SeatName } from "../../shared/ui/Seat";
import type { TableContext } from "../../table/context";
import type { Facts } from "../../table/log/entries";
import { entriesOf } from "../../table/log/entries";
import type { DiceGame } from "./game";
import { artOf } from "./places";

const PREFIX = "dice_game.event";

export function Faces({
  cards,
  label = cardsText(cards, "object"),
}: {
  cards: Cards;
  label?: string;
}) {
  return (
    <span class="small-dice" role="img" aria-label={label}>
      {spread(cards).map((face, n) => (
        <ResourceDie key={n} face={face} />
      ))}
    </span>
  );
}

/** Only a turn that costs points needs a line of its own: what was built has told the rest. */
const unlessEmpty = (event: Facts) =>
  event.kind === "turn_scored" && event.built ? { kind: "" } : event;

export const diceEntries = (events: Facts[], chat: ChatLine[]) =>
  entriesOf(events.map(unlessEmpty), chat, PREFIX, () => null);

export function diceLine(event: Facts, context: TableContext) {
  const { view, layout, nameOf } = context as DiceGame;
  const seat = event.seat as number;
  const players = view.players.length;
  const kept = (event.kept ?? {}) as Cards;
  const face = (name: unknown) => <Faces cards={{ [String(name)]: 1 }} />;
  return rich(`${PREFIX}.${event.kind}`, {
    seat: <SeatName seat={seat} name={nameOf(seat)} />,
    players,
    turn: layout.turns ? Math.ceil(Number(event.turn) / players) : event.turn,
    points: event.points,
    rounds: event.rounds,
    count: total(kept),
    kept: <Faces cards={kept} />,
    faces: <Faces cards={without((event.faces ?? {}) as Cards, kept)} />,
    gold: <Faces cards={{ gold: 2 }} />,
    was: face(event.was),
    good: face(event.good),
    piece: (
      <span class="pictured">
        {t(`piece.${event.piece}`)} <PieceIcon kind={artOf(String(event.piece))} seat={seat} />
      </span>
    ),
    award: (
      <b class="pictured">
        {t(`source.${event.award}`)} <Emblem name={String(event.award)} />
      </b>
    ),
  });
}

export type EveryEventHasALine = None<WithoutLine<DiceEvent["kind"], typeof PREFIX>>;
