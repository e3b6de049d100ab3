import "./seat.css";
import { Emblem, seatColour } from "../art";

/** Gives an element's CSS the seat's colours. */
export function seatStyle(seat: number | null) {
  const { fill, dark, light, ink } = seatColour(seat);
  return { "--seat": fill, "--seat-dark": dark, "--seat-light": light, "--seat-ink": ink };
}

export function Avatar({ seat, bot }: { seat: number; bot: boolean }) {
  return (
    <span class="avatar" style={seatStyle(seat)}>
      <Emblem name={bot ? "bot" : "person"} />
    </span>
  );
}

export function SeatName({ seat, name }: { seat: number; name: string }) {
  return (
    <bdi class="seat-name" style={seatStyle(seat)}>
      {name}
    </bdi>
  );
}
