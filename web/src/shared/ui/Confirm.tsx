import { useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "./Button";
import { IconButton } from "./Icon";
import { Dialog } from "./Panel";

interface Props {
  label: string;
  warning: string;
  closed?: string | null;
  /** The button is then a cross with this name, and only the question shows the label. */
  cross?: string;
  onConfirm(): void;
}

/** A button for a step that cannot be undone, which asks first. */
export function Confirm({ label, warning, closed, cross, onConfirm }: Props) {
  const [asking, setAsking] = useState(false);
  function confirm() {
    setAsking(false);
    onConfirm();
  }
  return (
    <>
      {cross ? (
        <IconButton icon="close" label={cross} onClick={() => setAsking(true)} />
      ) : (
        <Button closed={closed} onClick={() => setAsking(true)}>
          {label}
        </Button>
      )}
      {asking && (
        <Dialog title={label} onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <div class="buttons">
            <Button onClick={() => setAsking(false)}>{t("ui.cancel")}</Button>
            <Button class="button primary" onClick={confirm}>
              {label}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
