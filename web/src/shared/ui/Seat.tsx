import "./seat.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { TableInfo } from "../../protocol";
import { Emblem, seatColour } from "../art";
import { COLOURS, type Owner, seatColours } from "../art/palette";
import { markClip } from "../art/seat-marks";

/** Colours the seats as this table does, from before its children are first drawn. */
export function useSeatColours(table: TableInfo | undefined) {
  const colours = table?.seats.map(({ colour }) => colour) ?? [...COLOURS];
  const shown = useMemo(() => {
    seatColours.value = colours;
    return colours;
  }, [colours.join()]);
  useLayoutEffect(
    () => () => {
      // The next table may have set its own already.
      if (seatColours.peek() === shown) seatColours.value = COLOURS;
    },
    [shown],
  );
}

/** Gives an element's CSS the seat's colours and shape. */
export function seatStyle(seat: Owner) {
  const { fill, dark, light, ink, mark } = seatColour(seat);
  return {
    "--seat": fill,
    "--seat-dark": dark,
    "--seat-light": light,
    "--seat-ink": ink,
    "--seat-mark": mark && markClip(mark),
  };
}

export function Avatar({ seat, bot }: { seat: Owner; bot: boolean }) {
  return (
    <span class="avatar" style={seatStyle(seat)}>
      <Emblem name={bot ? "bot" : "person"} />
      <i class="seat-mark" />
    </span>
  );
}

export function SeatName({ seat, name }: { seat: Owner; name: string }) {
  return (
    <bdi class="seat-name" style={seatStyle(seat)}>
      <i class="seat-mark" />
      {name}
    </bdi>
  );
}
