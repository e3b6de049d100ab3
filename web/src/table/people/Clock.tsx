import { useEffect, useState } from "preact/hooks";
import { t } from "../../shared/text";
import { seatStyle } from "../../shared/ui/Seat";
import { useTable } from "../context";
import { sound } from "../sounds";
import { clockText, isSlow, MINUTE } from "./timers";

const HURRY = { live: 10, slow: 10 * MINUTE };

/** The seat whose timer matters most: mine, or else the first that runs. */
export function useTimedSeat() {
  const { table, seat } = useTable();
  return [seat ?? -1, ...table.seats.keys()].find((each) => table.seats[each]?.clock != null);
}

/** The turn's time, with the time bank beside it. When the first is up, the bank takes its place. */
export function Clock({ seat }: { seat: number }) {
  const { table, seat: me, nameOf } = useTable();
  const info = table.seats[seat];
  const [clock, bank] = [info?.clock ?? 0, info?.bank ?? 0];
  const [turnLeft, setTurnLeft] = useState(Math.ceil(clock));
  const [bankLeft, setBankLeft] = useState(Math.ceil(bank));
  useEffect(() => {
    // A phone's steady clock stops while it sleeps, which is for most of a slow turn.
    const now = () => (isSlow(table.timer) ? Date.now() : performance.now()) / 1000;
    const due = now() + clock;
    function tick() {
      const left = due - now();
      setTurnLeft(Math.max(Math.ceil(left), 0));
      setBankLeft(Math.max(Math.ceil(bank + Math.min(left, 0)), 0));
    }
    const timer = setInterval(tick, 250);
    tick();
    return () => clearInterval(timer);
  }, [info]);
  const drawing = turnLeft === 0 && bankLeft > 0;
  const left = drawing ? bankLeft : turnLeft;
  const urgent = seat === me && left <= HURRY[isSlow(table.timer) ? "slow" : "live"];
  useEffect(() => {
    if (urgent) sound("hurry");
  }, [urgent]);
  return (
    <span
      class="clock"
      role="timer"
      aria-label={t("timer.of", { name: nameOf(seat) })}
      data-urgent={urgent}
      data-bank={bankLeft > 0}
      data-drawing={drawing}
      style={seatStyle(seat)}
    >
      {clockText(left)}{" "}
      {bankLeft > 0 && (
        <small title={t("time_bank.title")}>
          {drawing ? t("time_bank.short") : `+${clockText(bankLeft)}`}
        </small>
      )}
    </span>
  );
}
