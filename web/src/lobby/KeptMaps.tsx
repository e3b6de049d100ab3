import { useEffect, useState } from "preact/hooks";
import type { ListedMap } from "../protocol";
import { fetchMaps } from "../shared/net/api";
import { unsavedMaps } from "../shared/net/storage";
import { t } from "../shared/text";
import { lazy } from "../shared/ui/lazy";

const MapList = lazy(async () => (await import("./MapList")).MapList);

/** One's own maps, or those that the members of a club have put up there. */
export function KeptMaps({ club, onChosen }: { club?: string; onChosen?(): void }) {
  const [all, setAll] = useState<ListedMap[]>([]);
  useEffect(() => void fetchMaps().then(({ value }) => setAll(value?.maps ?? [])), []);
  // A map that the server has refused to keep can be found again only here.
  const held = Object.entries(unsavedMaps.get()).flatMap(([id, { edit }]): ListedMap[] =>
    all.some((map) => map.id === id)
      ? []
      : [
          {
            id,
            name: String(edit.draft.data.name ?? ""),
            players: [],
            picture: {},
            is_mine: true,
            club: null,
          },
        ],
  );
  const maps = [...held, ...all].filter((map) => (club ? map.club === club : map.is_mine));
  if (maps.length === 0) return null;
  return (
    <MapList
      title={t(club ? "map.clubs" : "map.yours")}
      maps={maps}
      club={club}
      onChosen={onChosen}
    />
  );
}
