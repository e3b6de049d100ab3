import "./person.css";
import { useState } from "preact/hooks";
import { become, knowsLink } from "../../shared/net/me";
import { secret } from "../../shared/net/person";
import { newToken } from "../../shared/net/tickets";
import { reasonText, t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { Confirm } from "../../shared/ui/Confirm";
import { notify } from "../../shared/ui/Notice";
import { Dialog } from "../../shared/ui/Panel";
import { ShareLink } from "../ShareLink";
import { personalPath } from "./links";

async function renew() {
  const refusal = await become(newToken());
  notify(refusal ? reasonText(refusal) : t("me.renewed"));
}

/** The link stays off the screen until it is asked for, since others may be looking. */
export function MyLink({ primary }: { primary?: boolean }) {
  const [shown, setShown] = useState(false);
  function close() {
    setShown(false);
    knowsLink.set(true);
  }
  return (
    <>
      <Button class={primary ? "button primary" : "button"} onClick={() => setShown(true)}>
        {t("me.show")}
      </Button>
      {shown && (
        <Dialog title={t("person.page")} onClose={close}>
          <p class="link-warning">{t("me.warning")}</p>
          <ShareLink path={personalPath(secret())} label={t("me.link")} coded />
          <Confirm label={t("me.renew")} warning={t("me.renew.warning")} onConfirm={renew} />
        </Dialog>
      )}
    </>
  );
}
