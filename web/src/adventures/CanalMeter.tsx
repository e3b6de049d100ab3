import "./canal-meter.css";
import { Emblem } from "../art";
import type { Canal } from "../protocol";
import { t } from "../text";

/** How much of the canal is dug, until the water flows. */
export function CanalMeter({ canal: { dug, digs } }: { canal: Canal }) {
  if (dug === digs) return null;
  return (
    <p class="canal-meter">
      <Emblem name="canal" />
      <span class="unseen">{t("source.canal")}</span>
      {t("canal.dug", { dug, needed: digs })}
    </p>
  );
}
