import "./map-upload.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { FaultInfo, MapReport, Reason } from "../protocol";
import { downloadInPlace } from "../shared/device/installed";
import { checkMap } from "../shared/net/api";
import { listText, reasonText, t } from "../shared/text";
import example from "./cove.toml?url";
import { faultText, loadFaults, useFaults } from "./faults";

const MAX_KB = 100;

interface Failure {
  file: File;
  faults: FaultInfo[];
  refusal?: Reason;
}

function sentences({ file, faults, refusal }: Failure) {
  if (file.type.startsWith("image/")) return [t("map.picture")];
  if (faults.length > 0) return faults.map(faultText);
  return [refusal ? reasonText(refusal) : t("map.too_large", { most: MAX_KB })];
}

interface Props {
  map: MapReport | null;
  /** It is called with null if the file cannot be played. */
  onChange(map: MapReport | null): void;
}

export function MapUpload({ map, onChange }: Props) {
  const [failed, setFailed] = useState<Failure | null>(null);
  useFaults(failed !== null);
  const whole = useRef<HTMLDivElement>(null);
  useEffect(() => void whole.current?.scrollIntoView({ block: "nearest" }), [map, failed]);

  async function upload(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const answer = file.size > MAX_KB * 1000 ? null : await checkMap(file);
    // The input is emptied, so that the same file can be chosen again once it is corrected.
    input.value = "";
    const faults = answer?.value?.details ?? [];
    const report = faults.length === 0 ? answer?.value : undefined;
    if (faults.length > 0) await loadFaults();
    setFailed(report ? null : { file, faults, refusal: answer?.refusal });
    onChange(report ?? null);
  }

  return (
    <div ref={whole} class="map-upload">
      <label class="button">
        {t(map || failed ? "map.choose_again" : "map.choose")}
        <input type="file" class="unseen" onChange={(event) => upload(event.currentTarget)} />
      </label>
      <a href={example} download="cove.toml" onClick={downloadInPlace}>
        {t("map.example")}
      </a>
      <div aria-live="polite">
        {map && (
          <p class="map-ready">
            <b>
              <bdi>{map.name || t("map.unnamed")}</bdi>
            </b>{" "}
            {t("map.players", { counts: listText(map.players.map(String), "disjunction") })}
          </p>
        )}
        {failed && (
          <>
            <p class="refusal">{t("map.faulty", { file: failed.file.name })}</p>
            <ul class="map-faults">
              {sentences(failed).map((fault) => (
                <li key={fault}>{fault}</li>
              ))}
            </ul>
          </>
        )}
      </div>
    </div>
  );
}
