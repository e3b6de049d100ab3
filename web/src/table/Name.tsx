import { SeatName } from "../ui/Seat";
import { useSitting } from "./sitting";

export function Name({ seat }: { seat: number }) {
  return <SeatName seat={seat} name={useSitting().nameOf(seat)} />;
}
