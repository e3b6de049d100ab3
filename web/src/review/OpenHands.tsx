import type { Position, TableInfo } from "../protocol";
import { total } from "../shared/cards";
import { t } from "../shared/text";
import { Goods } from "../shared/ui/Goods";
import { lazy } from "../shared/ui/lazy";
import { SeatName } from "../shared/ui/Seat";

const IslandHand = lazy(async () => (await import("../games/island/IslandTable")).OpenHand);

export function Hand({ view }: { view: Position["views"][number] }) {
  if (view.family === "island") return view.me && <IslandHand me={view.me} />;
  const hand = ("me" in view && view.me?.hand) || {};
  return total(hand) > 0 ? <Goods cards={hand} /> : null;
}

export function OpenHands({ views, table }: { views: Position["views"]; table: TableInfo }) {
  if (views[0]?.family === "dice") return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <ul class="open-hands" aria-label={t("replay.hands")} tabIndex={0}>
      {views.map((view, seat) => (
        <li key={seat}>
          <SeatName seat={seat} name={table.seats[seat]?.name ?? ""} />
          <Hand view={view} />
        </li>
      ))}
    </ul>
  );
}
