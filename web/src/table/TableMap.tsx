import "./table-map.css";
import { useEffect, useState } from "preact/hooks";
import type { MapFile, TableInfo } from "../protocol";
import { fetchTableMap } from "../shared/net/api";
import { mapPath, NEW_MAP } from "../shared/router";
import { t } from "../shared/text";

export function downloadMap(name: string, text: string) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  Object.assign(document.createElement("a"), { href, download: `${name || "map"}.toml` }).click();
}

/** The story of an island table's map, and the ways to take that map away. */
export function TableMap({ table: { id, game, map, seats, options } }: { table: TableInfo }) {
  const [file, setFile] = useState<MapFile | null>();
  useEffect(() => {
    let isWanted = true;
    fetchTableMap(id).then(({ value }) => isWanted && setFile(value));
    return () => {
      isWanted = false;
    };
  }, [id, game, map, seats.length, JSON.stringify(options)]);
  if (!file) return null;
  return (
    <div class="table-map">
      {file.story && <p dir="auto">{file.story}</p>}
      <button type="button" class="rule-link" onClick={() => downloadMap(file.name, file.text)}>
        {t("map.download")}
      </button>
      <a
        class="rule-link"
        href={`${mapPath(NEW_MAP)}#table=${id}`}
        target="_blank"
        rel="noreferrer"
      >
        {t("map.edit_copy")}
      </a>
    </div>
  );
}
