import type { TableInfo } from "../../protocol";
import { t } from "../../shared/text";
import { Segments } from "../../shared/ui/Segments";

type Pace = TableInfo["pace"];

export const PACES: Pace[] = ["slow", "normal", "fast"];

export function PacePicker(props: { value: Pace; onChange(pace: Pace): void }) {
  return (
    <div class="field">
      <span>{t("menu.pace")}</span>
      <Segments
        label={t("menu.pace")}
        values={PACES}
        text={(pace) => t(`pace.${pace}`)}
        {...props}
      />
    </div>
  );
}
