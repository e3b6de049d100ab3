import { seatColour } from "../../../../shared/art";
import { at, ROUND } from "../../../../shared/art/draw";
import { type Place, type Places, translate } from "../../board/places";
import { useGame } from "../../game";
import { courseArt, HEADING, stopArt, TRUCE, wake } from "./art/courses";
import { fleetOf, stopFace } from "./campaign";

function FleetCourse({ places }: { places: Places }) {
  const game = useGame();
  const { course, truce } = fleetOf(game);
  if (!game.view.fleet) return null;
  const stops = course.map((id) => ({ id, ...(places.get(id) as Place) }));
  const marks = stops.map(({ id, x, y }, index) => {
    const next = stops[(index + 1) % stops.length] as Place;
    const turn = (Math.atan2(next.y - y, next.x - x) * 180) / Math.PI;
    const face = stopFace(game, id);
    const apart = face && truce.includes(id) ? 28 : 0;
    return (
      <g key={id} transform={translate({ x, y })} data-stop={face}>
        {at(0, 0, 1, at(54, 0, 0.8, HEADING), turn)}
        {face && at(0, apart, 1, stopArt(face))}
        {truce.includes(id) && at(0, -apart, 1, TRUCE)}
      </g>
    );
  });
  return [wake(`M${stops.map(({ x, y }) => `${x} ${y}`).join("L")}Z`), marks];
}

/** The fleet's course, and the links that each line may still take. Mine are bolder. */
export function Courses({ places }: { places: Places }) {
  const { view, seat } = useGame();
  const lines = (view.campaigns ?? []).flatMap(({ ahead }, owner) =>
    ahead.flat().map((id) => {
      const { x, y, angle } = places.get(id) as Place;
      return (
        <g key={id} data-course={owner}>
          {at(x, y, 1, courseArt(seatColour(owner), owner === seat ? 9.5 : 6), angle)}
        </g>
      );
    }),
  );
  return (
    <g {...ROUND}>
      <FleetCourse places={places} />
      {lines}
    </g>
  );
}
