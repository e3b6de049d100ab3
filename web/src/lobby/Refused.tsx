import type { ComponentChildren } from "preact";
import type { Reason } from "../protocol";
import { reasonText, t } from "../shared/text";
import { Panel } from "../shared/ui/Panel";
import { LinkBox } from "../table/person/LinkBox";
import { LobbyFrame } from "./LobbyFrame";

/** The page for a table that cannot be shown. */
export function Refused({ reason, children }: { reason: Reason; children?: ComponentChildren }) {
  return (
    <LobbyFrame>
      <Panel title={reasonText(reason)}>
        {reason.key === "no_table" && (
          <>
            <p>{t("person.members_only")}</p>
            <LinkBox onDone={() => location.reload()} />
          </>
        )}
        <div class="buttons">
          {children}
          <a class="button primary" href="/">
            {t("table.lobby")}
          </a>
        </div>
      </Panel>
    </LobbyFrame>
  );
}
