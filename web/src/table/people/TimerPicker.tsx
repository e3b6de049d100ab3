import { t } from "../../shared/text";
import { Select } from "../../shared/ui/Select";
import { DAY, HOUR, isSlow, MINUTE, timerText } from "./timers";

type Seconds = number | null;

const LIVE = [30, MINUTE, 2 * MINUTE, 5 * MINUTE];
const SLOW = [4 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY];
const BANKS = [MINUTE, 3 * MINUTE, 5 * MINUTE, 10 * MINUTE, 20 * MINUTE];

/** A program may have set a value that the page does not offer. */
const including = (value: Seconds, offered: number[]) =>
  [...new Set([null, ...offered, value])].sort((a, b) => (a ?? 0) - (b ?? 0));

interface Props {
  value: Seconds;
  onChange(value: Seconds): void;
  bank: Seconds;
  onBank(bank: Seconds): void;
}

/** The turn timer, and for a live game its time bank. */
export function TimerPicker({ value, onChange, bank, onBank }: Props) {
  return (
    <>
      <Select
        label={t("timer.title")}
        help={isSlow(value) ? t("timer.slow.help") : undefined}
        values={including(value, [...LIVE, ...SLOW])}
        value={value}
        text={timerText}
        onChange={onChange}
      />
      {value !== null && !isSlow(value) && (
        <Select
          label={t("time_bank.title")}
          help={t("time_bank.help")}
          values={including(bank, BANKS)}
          value={bank}
          text={(seconds) => (seconds === null ? t("time_bank.off") : timerText(seconds))}
          onChange={onBank}
        />
      )}
    </>
  );
}
