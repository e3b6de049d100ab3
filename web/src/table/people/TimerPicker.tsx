import { t } from "../../shared/text";
import { Select } from "../../shared/ui/Select";

const TIMERS = [null, 30, 60, 120, 300];

export function timerText(seconds: number | null) {
  if (seconds === null) return t("timer.off");
  return seconds % 60
    ? t("timer.seconds", { seconds })
    : t("timer.minutes", { count: seconds / 60 });
}

export function TimerPicker(props: { value: number | null; onChange(value: number | null): void }) {
  const values = [...new Set([...TIMERS, props.value])];
  return <Select label={t("timer.title")} values={values} text={timerText} {...props} />;
}
