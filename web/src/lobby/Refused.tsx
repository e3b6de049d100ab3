import type { ComponentChildren } from "preact";
import type { Reason } from "../protocol";
import { reasonText, t } from "../text";
import { Panel } from "../ui/Panel";
import { Shore } from "./Shore";

/** The page for a table that cannot be shown. */
export function Refused({ reason, children }: { reason: Reason; children?: ComponentChildren }) {
  return (
    <Shore>
      <Panel title={reasonText(reason)}>
        <div class="buttons">
          {children}
          <a class="button primary" href="/">
            {t("table.lobby")}
          </a>
        </div>
      </Panel>
    </Shore>
  );
}
