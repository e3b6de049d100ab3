import { isIos } from "../shared/device/installed";
import { t } from "../shared/text";
import { Panel } from "../shared/ui/Panel";
import { LinkBox } from "../table/person/LinkBox";

/** An installed page has no address bar. On iOS it also has none of the browser's storage. */
export function OpenLink() {
  return (
    <Panel title={t("install.open_link")}>
      {isIos() && <p>{t("install.bring")}</p>}
      <LinkBox onDone={() => location.reload()} />
    </Panel>
  );
}
