import "./canal.css";
import { Emblem } from "../../../../shared/art";
import { t } from "../../../../shared/text";
import { useGame } from "../../game";

/** How much of the canal is dug, until the water flows. */
export function CanalMeter() {
  const { dug, digs } = useGame().view.canal ?? {};
  if (dug === digs) return null;
  return (
    <p class="meter canal-meter">
      <Emblem name="canal" />
      <span class="unseen">{t("source.canal")}</span>
      {t("canal.dug", { dug, needed: digs })}
    </p>
  );
}
