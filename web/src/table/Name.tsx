import { SeatName } from "../ui/Seat";
import { useGame } from "./game";

export function Name({ seat }: { seat: number }) {
  return <SeatName seat={seat} name={useGame().nameOf(seat)} />;
}
