import type { TableInfo } from "../protocol";
import { clubPath } from "../shared/router";
import { t } from "../shared/text";

/** Leads to where the table was made: its club, or the lobby. */
export function WayBack({ table: { club } }: { table: TableInfo }) {
  return (
    <a class="button" href={club ? clubPath(club) : "/"}>
      {t(club ? "person.to_club" : "table.lobby")}
    </a>
  );
}
