import "../lobby-frame.css";
import "./room.css";
import type { TableInfo } from "../../protocol";
import { clubPath, route } from "../../shared/router";
import { listText, t } from "../../shared/text";
import { Brand } from "../../shared/ui/Brand";
import { useCatalogue } from "../../shared/ui/hooks";
import { Panel } from "../../shared/ui/Panel";
import { LanguagePicker } from "../../shared/ui/Preferences";
import { compact } from "../../shared/ui/screen";
import { DeleteTable } from "../../table/people/DeleteTable";
import { NoticeOffer } from "../../table/people/NoticeOffer";
import { ScreenLink } from "../../table/ShareLink";
import { LostSeat } from "../../table/seats/LostSeat";
import type { Visit } from "../../table/session";
import { sound } from "../../table/sounds";
import { useGrowth } from "../../table/useAlerts";
import { Invitation } from "./Invitation";
import { JoinForm } from "./JoinForm";
import { ChatButton, RoomChat } from "./RoomChat";
import { RulesPanel } from "./RulesPanel";
import { absentSeats, awaySeats, isPerson, nameAt, openSeats, type Room, roomOf } from "./room";
import { Seats } from "./Seats";
import { StartButton } from "./StartButton";

/** What the game waits for. */
function statusOf({ table, leads }: Room) {
  const [count, absent] = [openSeats(table).length, absentSeats(table)];
  if (!table.waiting_room) return count > 0 ? t("gather.waiting", { count }) : t("gather.arriving");
  if (count > 0) return t("room.open_seats", { count });
  const namesAt = (seats: number[]) => listText(seats.map((seat) => nameAt(table, seat)));
  if (absent.length > 0) return t("room.waiting_for", { names: namesAt(absent) });
  if (!leads) return t("room.leader_starts", { name: nameAt(table, table.leader) });
  const away = awaySeats(table);
  return away.length > 0 ? t("room.away_now", { names: namesAt(away) }) : t("room.ready");
}

function ClubNote({ table, club }: { table: TableInfo; club: string }) {
  return (
    <p class="lobby-note room-club">
      {t("room.members_only")}{" "}
      {t(table.rated ? "room.rated" : table.hints ? "room.hints_unrate" : "room.unrated")}{" "}
      <a href={clubPath(club)}>{t("room.to_club")}</a>
    </p>
  );
}

/** A table before its game: the seats, the rules with a picture of the board, and the chat. */
export function WaitingRoom({ visits }: { visits: Visit[] }) {
  const room = roomOf(
    visits.flatMap((session) =>
      session.state.value ? { session, state: session.state.value } : [],
    ),
  );
  const { table, state, session, me, leads } = room;
  const catalogue = useCatalogue()?.value;
  const screen = route.value.side === "screen";
  const isVisitor = me === null && !screen;
  // A host who waits for friends is often looking at something else.
  useGrowth(table.seats.filter(isPerson).length, () => sound("built"));
  useGrowth(state.chat.length, () => state.chat.at(-1)?.seat !== me && sound("chat"));
  // On a phone the link comes first for the one who has yet to send it.
  const invitesFirst = screen || (leads && openSeats(table).length > 0 && compact.value);
  const invitation = !isVisitor && <Invitation table={table.id} />;
  return (
    <div class="room">
      <header>
        <h1>
          <Brand />
        </h1>
        <LanguagePicker />
      </header>
      <main>
        <Panel title={t("gather.title")} class="room-people">
          {table.club && <ClubNote table={table} club={table.club} />}
          {isVisitor && <JoinForm table={table} />}
          {invitesFirst && invitation}
          <Seats room={room} bots={catalogue?.bots ?? []} />
          <NoticeOffer table={table} seat={me} />
          {isVisitor && <LostSeat table={table} />}
        </Panel>
        <RulesPanel room={room} games={catalogue?.games} />
        <RoomChat room={room} />
        {!invitesFirst && invitation && <div class="paper panel room-link">{invitation}</div>}
        <div class="buttons room-tools">
          {me !== null && <ScreenLink table={table.id} />}
          <DeleteTable session={session} table={table} seat={me} />
        </div>
        <div class="paper room-bar">
          <p role="status">{statusOf(room)}</p>
          {compact.value && <ChatButton room={room} />}
          {leads && table.waiting_room && <StartButton room={room} catalogue={catalogue} />}
        </div>
      </main>
    </div>
  );
}
