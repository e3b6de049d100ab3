import { useState } from "preact/hooks";
import { route, tablePath } from "../../shared/router";
import { t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { compact } from "../../shared/ui/screen";
import { ShareLink, useLink } from "../../table/ShareLink";

/** The link to the table. A phone offers its own sheet for sharing, and the code when asked. */
export function Invitation({ table }: { table: string }) {
  const path = tablePath(table);
  const { link } = useLink(path);
  const [asked, setAsked] = useState(false);
  if (route.value.side === "screen")
    return <ShareLink path={path} label={t("screen.scan")} coded />;

  // Closing the sheet rejects too.
  const share = () => navigator.share({ text: t("room.invitation"), url: link }).catch(() => {});
  return (
    <>
      <ShareLink path={path} label={t("gather.link")} coded={asked || !compact.value} />
      {compact.value && (
        <div class="buttons invitation">
          {"share" in navigator && (
            <Button class="button primary" disabled={!link} onClick={share}>
              {t("room.share")}
            </Button>
          )}
          <Button aria-expanded={asked} onClick={() => setAsked(!asked)}>
            {t("room.code")}
          </Button>
        </div>
      )}
    </>
  );
}
