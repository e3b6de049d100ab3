import "./yours.css";
import type { Me } from "../protocol";
import { isInstalled } from "../shared/device/installed";
import { fetchMine } from "../shared/net/me";
import { clubPath, MY_PATH, mapPath, NEW_CLUB, NEW_MAP } from "../shared/router";
import { t } from "../shared/text";
import { Icon } from "../shared/ui/Icon";
import { lazy } from "../shared/ui/lazy";
import { Panel } from "../shared/ui/Panel";
import { usePolled } from "../shared/ui/polling";
import { KeptMaps } from "./KeptMaps";
import { REFRESH_MS, YourTables } from "./YourTables";

const OpenLink = lazy(async () => (await import("./OpenLink")).OpenLink);

export function YourClubs({ me }: { me: Me }) {
  if (me.clubs.length === 0) return null;
  return (
    <Panel title={t("person.clubs", { count: me.clubs.length })}>
      <ul class="table-list your-clubs">
        {me.clubs.map(({ id, name }) => (
          <li key={id}>
            <a href={clubPath(id)}>
              <bdi>{name}</bdi>
              <Icon name="on" />
            </a>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** The lobby's part for someone who comes back: their clubs, tables and maps, and their own page. */
export function Yours({ mayFound, mayDesign }: { mayFound: boolean; mayDesign: boolean }) {
  const me = usePolled(fetchMine, REFRESH_MS).answer?.value;
  return (
    <>
      {me && <YourClubs me={me} />}
      {me && <YourTables me={me} />}
      <KeptMaps />
      {isInstalled() && <OpenLink />}
      <div class="buttons">
        {mayFound && (
          <a class="button" href={clubPath(NEW_CLUB)}>
            {t("person.found")}
          </a>
        )}
        {mayDesign && (
          <a class="button" href={mapPath(NEW_MAP)}>
            {t("map.design")}
          </a>
        )}
        <a class="button" href={MY_PATH}>
          {t("person.page")}
        </a>
      </div>
    </>
  );
}
