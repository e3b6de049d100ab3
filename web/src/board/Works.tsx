import { CanalTile, DryField, EnchantedGlow } from "../art";
import type { View } from "../protocol";
import { type Place, type Places, translate } from "./places";

const FLOW_MS = 450;

/** What lies on the land, beneath its numbers: drought, enchantment and the canal. */
export function Works({
  view,
  places,
}: {
  view: Pick<View, "canal" | "enchanted">;
  places: Places;
}) {
  const { course = [], undug = [], dry = [] } = view.canal ?? {};
  const at = (id = "") => places.get(id) as Place;
  const bearing = (from: Place, to: Place) =>
    Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  // The water comes from the lake, at the end of the course.
  const downstream = course.toReversed();
  return (
    <>
      {dry.map((id) => (
        <g key={id} transform={translate(at(id))} data-dry={id}>
          <DryField />
        </g>
      ))}
      {view.enchanted?.map((id) => (
        <g key={id} transform={translate(at(id))}>
          <EnchantedGlow />
        </g>
      ))}
      {downstream.slice(1, -1).map((id, index) => {
        const state = undug.includes(id) ? "planned" : undug.length > 0 ? "dug" : "flowing";
        return (
          <g
            key={`canal ${id}`}
            transform={translate(at(id))}
            data-canal={state}
            style={{ "--flow": `${index * FLOW_MS}ms` }}
          >
            <CanalTile
              from={bearing(at(id), at(downstream[index]))}
              to={bearing(at(id), at(downstream[index + 2]))}
              state={state}
            />
          </g>
        );
      })}
    </>
  );
}
