import { useState } from "preact/hooks";
import { t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Panel";
import { useEditor } from "../context";
import { editOf } from "../opening";
import { openText } from "../routes";

/** The file itself, for whatever the controls do not reach. */
export function TextDialog({ text: first, onClose }: { text: string; onClose(): void }) {
  const { design } = useEditor();
  const [text, setText] = useState(first);
  const [faults, setFaults] = useState<string[]>([]);
  async function apply() {
    const found = await editOf(openText(text));
    if (Array.isArray(found)) return setFaults(found);
    if (text !== first) design.replace(found);
    onClose();
  }
  return (
    <Dialog title={t("editor.text")} class="map-text" onClose={onClose}>
      <textarea
        aria-label={t("editor.text")}
        spellcheck={false}
        wrap="off"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <p class="refusal" role="alert">
        {faults.join(" ")}
      </p>
      <Button class="button primary" onClick={apply}>
        {t("editor.text.apply")}
      </Button>
    </Dialog>
  );
}
