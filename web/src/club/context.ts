import type { Club, Member } from "../protocol";
import { t } from "../shared/text";

/** What the parts of a club's page share. */
export interface AtClub {
  club: Club;
  /** Shows the club as the server gave it after a change. */
  show(club: Club): void;
  refresh(): void;
}

export const memberName = (members: Member[], number: number) =>
  members.find((member) => member.number === number)?.name || t("person.deleted");

export const currentMembers = ({ members }: Club) => members.filter((each) => each.is_current);
