import "./canal-meter.css";
import { Emblem } from "../art";
import type { Canal } from "../protocol";
import { t } from "../text";

/** How much of the canal is dug, until the water flows. */
export function CanalMeter({ canal: { course, undug } }: { canal: Canal }) {
  if (undug.length === 0) return null;
  // The course's ends are the basin and the lake, and the water breaks through the last site.
  const sites = course.length - 2;
  return (
    <p class="canal-meter">
      <Emblem name="canal" />
      <span class="unseen">{t("source.canal")}</span>
      {t("canal.dug", { dug: sites - undug.length, needed: sites - 1 })}
    </p>
  );
}
