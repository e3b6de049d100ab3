import { useId } from "preact/hooks";
import type { SeatInfo } from "../../protocol";
import { COLOURS } from "../../shared/art/palette";
import { botName, botsInOrder, preferredBot } from "../../shared/setup";
import { t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { Confirm } from "../../shared/ui/Confirm";
import { IconButton } from "../../shared/ui/Icon";
import { notify } from "../../shared/ui/Notice";
import { Avatar, seatStyle } from "../../shared/ui/Seat";
import { follows, isPerson, movedUp, openSeats, type Room, shuffled } from "./room";

interface Props {
  room: Room;
  bots: string[];
}

type RowProps = Props & { seat: number; info: SeatInfo };

/** Nobody could tell by eye if the server put a shuffle of its own in place of ours. */
async function arrange({ table, session }: Room, order: number[]) {
  if (!(await session.send({ type: "arrange", order }))) return;
  const after = session.state.value?.table ?? table;
  if (!follows(table, order, after)) notify(t("room.other_order"));
}

function Colours({ room: { table, mine }, seat, info }: RowProps) {
  const group = useId();
  const label = t("room.colour_of", { name: info.name });
  return (
    <div class="colours" role="radiogroup" aria-label={label}>
      {COLOURS.map((colour) => (
        <label key={colour} style={seatStyle(colour)} title={t(`colour.${colour}`)}>
          <input
            type="radio"
            name={group}
            aria-label={t(`colour.${colour}`)}
            checked={colour === info.colour}
            disabled={table.seats.some((x) => x !== info && isPerson(x) && x.colour === colour)}
            // The choice shows only once the server has made it, since two may want one colour.
            onClick={(event) => {
              event.preventDefault();
              mine.get(seat)?.send({ type: "set_colour", colour });
            }}
          />
          <i class="seat-mark" />
        </label>
      ))}
    </div>
  );
}

function BotPicker({ room: { session }, bots, seat, info }: RowProps) {
  async function swap(bot: string) {
    if (await session.send({ type: "vacate", seat })) session.send({ type: "seat_bot", seat, bot });
  }
  return (
    <select
      aria-label={t("room.level_of", { name: info.name })}
      value={info.bot as string}
      onChange={({ currentTarget }) => swap(currentTarget.value)}
    >
      {botsInOrder(bots).map((bot) => (
        <option key={bot} value={bot}>
          {botName(bot)}
        </option>
      ))}
    </select>
  );
}

function notesOn({ room: { table, mine, leads }, seat, info }: RowProps) {
  if (info.bot) return leads ? [] : [t("room.bot", { level: botName(info.bot) })];
  if (info.name === null) return [];
  return [
    mine.has(seat) && t("players.you"),
    seat === table.leader && t("room.leads"),
    info.arrived ? !info.online && t("room.away") : t("room.not_here"),
  ].filter(Boolean);
}

function Row(props: RowProps) {
  const { room, bots, seat, info } = props;
  const { table, session, mine, leads } = room;
  const own = mine.get(seat);
  const bot = preferredBot(bots);
  const count = table.seats.length;
  const name = info.name ?? t("gather.open");
  return (
    <li data-open={info.name === null}>
      <Avatar seat={seat} bot={info.bot !== null} />
      <span class="sitter">
        <b>
          <bdi>{name}</bdi>
        </b>
        <small>{notesOn(props).join(" · ")}</small>
      </span>
      {own && (
        <Button onClick={() => own.send({ type: "vacate", seat })}>{t("gather.leave")}</Button>
      )}
      {leads && info.name === null && bot && (
        <Button onClick={() => session.send({ type: "seat_bot", seat, bot })}>
          {t("gather.seat_bot")}
        </Button>
      )}
      {leads && info.bot && <BotPicker {...props} />}
      {leads && isPerson(info) && !own && (
        <Confirm
          key={name}
          cross={t("room.free_seat", { name })}
          label={t("remove.title")}
          warning={t("room.remove_warning", { name })}
          onConfirm={() => session.send({ type: "vacate", seat })}
        />
      )}
      {leads && info.bot && (
        <IconButton
          icon="close"
          label={t("room.free_seat", { name })}
          onClick={() => session.send({ type: "vacate", seat })}
        />
      )}
      {leads && canArrange(room) && (
        <IconButton
          icon="back"
          label={t(seat ? "room.move_up" : "room.move_last", { name, number: seat + 1 })}
          onClick={() => arrange(room, movedUp(count, seat))}
        />
      )}
      {own && table.waiting_room && <Colours {...props} />}
    </li>
  );
}

const canArrange = ({ table }: Room) => table.waiting_room && table.seats.length > 1;

/** Who sits where, in the order of play. */
export function Seats({ room, bots }: Props) {
  const { table, leads } = room;
  const isFull = openSeats(table).length === 0;
  return (
    <>
      <ol class="room-seats" aria-label={t("players.label")}>
        {table.seats.map((info, seat) => (
          <Row key={seat} room={room} bots={bots} seat={seat} info={info} />
        ))}
      </ol>
      {leads && canArrange(room) && (
        <div class="room-order">
          <small>
            {t(isFull && table.seats.some(({ bot }) => bot) ? "room.late_friend" : "room.order")}
          </small>
          <Button onClick={() => arrange(room, shuffled(table.seats.length))}>
            {t("room.shuffle")}
          </Button>
        </div>
      )}
    </>
  );
}
