import { isLand, type Place, type Places, translate } from "../../board/places";
import { useGame } from "../../game";
import { VillageSign } from "./art/village";
import { villagesOf } from "./villages";

/** How far inland a sign stands. Two on opposite corners of a hex then just fit. */
const INLAND = 68;

/** Each village's number and cloth, inland of its corner. No ship along the coast may hide them. */
export function Signs({ places }: { places: Places }) {
  const { view } = useGame();
  return villagesOf(view).map(({ at, number, cloth }) => {
    const corner = places.get(at) as Place;
    const lands = corner.hexes.filter((hex) => isLand(view.hexes[hex]));
    const ashore = lands.find((hex) => !view.hexes[hex]?.number) ?? lands[0];
    const land = places.get(ashore ?? corner.hexes[0] ?? "") as Place;
    const [dx, dy] = [(land.x - corner.x) / 100, (land.y - corner.y) / 100];
    // The number is always to the left of the cloth, or above it.
    const way = Math.abs(dy) > 0.1 ? Math.sign(dy) : -Math.sign(dx);
    const middle = { x: corner.x + dx * INLAND, y: corner.y + dy * INLAND };
    return (
      <g key={at} transform={translate(middle)} data-village={at} data-cloth={cloth}>
        <VillageSign number={number} cloth={cloth} along={{ x: way * dy, y: -way * dx }} />
      </g>
    );
  });
}
