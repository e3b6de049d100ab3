import "./table-line.css";
import type { TableInfo, TableSummary } from "../protocol";
import { titleOf } from "../shared/setup";
import { listText, t } from "../shared/text";
import { whenText } from "../shared/text/dates";
import { seatStyle } from "../shared/ui/Seat";

/** The dice game counts each player's own turns, as its table does. */
const turnOf = ({ game, turn, seats }: TableInfo | TableSummary) =>
  game === "dice" ? Math.ceil(turn / seats.length) : turn;

interface Props {
  table: TableInfo | TableSummary;
  isMyMove: boolean;
  /** The name of its club, where a list has the tables of several. */
  club?: string;
}

/** A table in a list: its game and date, who plays with what score, and whose move it is. */
export function TableLine({ table, isMyMove, club }: Props) {
  const { status, seats } = table;
  const summary = "scores" in table ? table : null;
  const named = status === "over" ? table.winners : table.waiting_for;
  const names = listText(named.map((seat) => seats[seat]?.name || t("person.deleted")));
  const open = seats.filter(({ name }) => name === null).length;
  const turn = turnOf(table);
  const notes = [
    open > 0 && t("tables.open_seats", { count: open }),
    turn > 0 && status !== "over" && status !== "uploaded" && t("tables.turn", { turn }),
    club,
  ];
  return (
    <span class="table-line">
      <span class="line-title">
        <b>
          <bdi>{titleOf(table)}</bdi>
        </b>{" "}
        {summary && <small>{whenText(summary.moved_at)}</small>}
      </span>{" "}
      <span class="line-players">
        {seats.map(
          ({ name, colour }, seat) =>
            name !== null && (
              <span key={seat} style={seatStyle(colour)}>
                <i class="seat-mark" />
                <bdi>{name || t("person.deleted")}</bdi> <b>{summary?.scores[seat]}</b>{" "}
              </span>
            ),
        )}
      </span>{" "}
      <small>
        <span data-mine={isMyMove}>
          {t(isMyMove ? "tables.mine" : `tables.${status}`, { players: seats.length, names })}
        </span>
        {notes.map((note) => note && [" · ", <bdi key={note}>{note}</bdi>])}
      </small>
    </span>
  );
}
