import { t } from "../../shared/text";
import { useTable } from "../context";
import { changeText } from "../person/changeText";
import { useClub } from "../person/useClub";

/** What a rated game did to the player's rating. */
export function RatingChange() {
  const { table } = useTable();
  const club = useClub(table.club);
  const result = club?.results.find((each) => each.table === table.id);
  const change = result?.placings.find(({ member }) => member === club?.me)?.change ?? null;
  const rating = club?.standings.find(
    ({ game, member }) => game === result?.game && member === club.me,
  )?.rating;
  // The line is there from the start, so that the buttons below it do not move.
  return (
    <p class="rating-change">
      {change !== null &&
        rating !== undefined &&
        t("end.rating", { change: changeText(change), rating: String(rating) })}
    </p>
  );
}
