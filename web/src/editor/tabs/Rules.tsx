import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../shared/text";
import { Switch } from "../../shared/ui/Switch";
import { useEditor } from "../context";
import { tableOf } from "../model/data";
import { BrushButton } from "./fields";
import { Setting } from "./Setting";

function Base() {
  const { design, set } = useEditor();
  return (
    <>
      <Switch
        label={t("editor.no_robber")}
        help={t("editor.no_robber.help")}
        on={design.draft.data.robber === false}
        onChange={(on) => set(["robber"], on ? false : undefined)}
      />
      <small>{t("editor.borders.help")}</small>
      <BrushButton brush={{ tool: "place", sort: "hex", path: ["borders"], holds: "list" }}>
        {t("editor.borders")}
      </BrushButton>
    </>
  );
}

/** By scenario. One whose rules the map gives is marked, and only an open one has its controls. */
export function Rules() {
  const { parts, design } = useEditor();
  const [open, setOpen] = useState<string | null>(null);
  useLayoutEffect(
    () =>
      void document
        .querySelector(".unfold[aria-expanded=true]")
        ?.scrollIntoView({ block: "start" }),
    [open],
  );
  const given = tableOf(design.draft.data.rules);
  const groups = [...new Set(parts.settings.map(({ scenario }) => scenario ?? "base"))];
  return groups.map((group) => {
    const settings = parts.settings.filter(({ scenario }) => (scenario ?? "base") === group);
    return (
      <section key={group} class="editor-group">
        <button
          type="button"
          class="unfold"
          aria-expanded={open === group}
          onClick={() => setOpen(open === group ? null : group)}
        >
          <h3>{t(`settings.${group}`)}</h3>
          {settings.some(({ name }) => name in given) && <small>{t("editor.in_use")}</small>}
        </button>
        {open === group &&
          settings.map((setting) => <Setting key={setting.name} setting={setting} />)}
        {open === group && group === "base" && <Base />}
      </section>
    );
  });
}
