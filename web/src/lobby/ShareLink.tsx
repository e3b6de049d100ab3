import { useRef, useState } from "preact/hooks";
import { tablePath } from "../router";
import { t } from "../text";
import { Button } from "../ui/Button";
import { useCatalogue } from "../ui/hooks";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

export function ShareLink({ table }: { table: string }) {
  const catalogue = useCatalogue()?.value;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const local = LOOPBACK.includes(location.hostname);
  const link = new URL(tablePath(table), (local && catalogue?.address) || location.origin).href;

  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // The plain-http pages of a home network have no clipboard API.
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <div class="field">
      <label for="share-link">{t("gather.link")}</label>
      <div class="joined">
        <input id="share-link" ref={field} type="text" readOnly value={link} />
        <Button class="button primary" onClick={copy}>
          {t(copied ? "gather.copied" : "gather.copy")}
        </Button>
      </div>
      {local && catalogue?.address === null && <small>{t("gather.local")}</small>}
    </div>
  );
}
