import { total } from "../cards";
import type { Position, TableInfo } from "../protocol";
import { t } from "../text";
import { Goods } from "../ui/Goods";
import { SeatName } from "../ui/Seat";

/** What a seat holds face down, beside its goods. */
function others(view: Position["views"][number]) {
  if (view.family !== "island" || !view.me) return [];
  const { cards, tokens, treasures } = view.me;
  const counted = (sort: string, held: typeof cards) =>
    held.map(({ kind, count }) => t(`${sort}.${kind}`) + (count > 1 ? ` ×${count}` : ""));
  return [
    ...counted("card", cards),
    ...counted("token", tokens ?? []),
    ...(treasures?.kept ?? []).map((kind) => t(`treasure.${kind}`)),
  ];
}

export function OpenHands({ views, table }: { views: Position["views"]; table: TableInfo }) {
  if (views[0]?.family === "dice") return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <ul class="open-hands" aria-label={t("replay.hands")} tabIndex={0}>
      {views.map((view, seat) => {
        const hand = ("me" in view && view.me?.hand) || {};
        return (
          <li key={seat}>
            <SeatName seat={seat} name={table.seats[seat]?.name ?? ""} />
            {total(hand) > 0 && <Goods cards={hand} />}
            <small>{others(view).join(", ")}</small>
          </li>
        );
      })}
    </ul>
  );
}
