import { useState } from "preact/hooks";
import { faultText, useFaults } from "../lobby/faults";
import type { FaultInfo } from "../protocol";
import { t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { Icon } from "../shared/ui/Icon";
import { Dialog } from "../shared/ui/Panel";
import { useEditor } from "./context";

/** By fault: the key that causes it, for the keys that no brush can change. */
const CAUSES: Record<string, string> = {
  no_frame: "frame_pieces",
  bad_start: "starts",
  start_form: "starts",
  few_colours: "starts",
};

/** The editor shows no lines. */
const wordsOf = (fault: FaultInfo) =>
  faultText({ ...fault, line: null, text: fault.text.replace(/^Line \d+: /, "") });

/** A bar of a fixed height, so that nothing moves when the checker answers. */
export function Faults() {
  const { design, set } = useEditor();
  const [isOpen, setOpen] = useState(false);
  const faults = design.written.value?.report.details;
  const [first] = faults ?? [];
  const trouble = design.trouble.value;
  useFaults(true);
  function drop(key: string) {
    set([key], undefined);
    setOpen(false);
  }
  if (!first || trouble || design.draft.hexes.length === 0) {
    const state =
      design.draft.hexes.length === 0
        ? "editor.empty"
        : faults
          ? "editor.sound"
          : "editor.checking";
    return (
      <p
        class="fault-bar"
        data-tone={trouble ? "bad" : state}
        role="status"
        aria-busy={!design.isChecked.value}
      >
        <span>{trouble ?? t(state)}</span>
      </p>
    );
  }
  return (
    <>
      <button
        type="button"
        class="fault-bar"
        data-tone="bad"
        aria-haspopup="dialog"
        aria-busy={!design.isChecked.value}
        onClick={() => setOpen(true)}
      >
        <b>{faults?.length}</b>
        <span role="status">{wordsOf(first)}</span>
        <Icon name="on" />
      </button>
      {isOpen && (
        <Dialog title={t("editor.faults")} onClose={() => setOpen(false)}>
          <ul class="fault-list">
            {faults?.map((fault) => {
              const cause = CAUSES[fault.key];
              return (
                <li key={fault.text}>
                  <p>{wordsOf(fault)}</p>
                  {cause && (
                    <Button onClick={() => drop(cause)}>{t(`editor.drop.${cause}`)}</Button>
                  )}
                </li>
              );
            })}
          </ul>
          <small>{t("editor.faults.help")}</small>
        </Dialog>
      )}
    </>
  );
}
