import { useEffect, useState } from "preact/hooks";
import { editorText } from "../games/island/registry/editor";
import { LobbyFrame } from "../lobby/LobbyFrame";
import type { EditorParts } from "../protocol";
import { fetchMap } from "../shared/net/api";
import { unsavedMaps } from "../shared/net/storage";
import { newToken } from "../shared/net/tickets";
import { NEW_MAP } from "../shared/router";
import { addMessages, hasText, locale, type Messages, reasonText, t } from "../shared/text";
import { notify } from "../shared/ui/Notice";
import { Panel } from "../shared/ui/Panel";
import { Design } from "./model/design";
import { editOf } from "./opening";
import { fetchParts, openText } from "./routes";
import { Start } from "./Start";
import { Workbench } from "./Workbench";

const TEXTS = import.meta.glob<Messages>("./text/*.ts", { import: "text" });

/** Only a designer needs these words, so they are not part of a language's first load. */
function useOwnText() {
  const language = locale();
  useEffect(() => {
    TEXTS[`./text/${language}.ts`]?.().then(
      (own) => addMessages(language, { ...own, ...editorText(language) }),
      () => notify(t("line.reload")),
    );
  }, [language]);
  return hasText("editor.title");
}

/** What this browser has not saved yet comes before what the server has. */
async function designOf(id: string): Promise<Design | string[]> {
  const held = unsavedMaps.get()[id];
  if (held) return new Design(id, held, true);
  const { value, refusal } = await fetchMap(id);
  if (!value) return [reasonText(refusal)];
  const edit = await editOf(openText(value.text));
  if (Array.isArray(edit)) return edit;
  return new Design(id, { edit, replaces: value.stamp, stamp: newToken() }, value.stamp !== null);
}

export function EditorPage({ id }: { id: string }) {
  const hasWords = useOwnText();
  const [parts, setParts] = useState<EditorParts | string[]>();
  const [design, setDesign] = useState<Design | string[]>();
  useEffect(() => {
    fetchParts().then(({ value, refusal }) => setParts(value ?? [reasonText(refusal)]));
    if (id !== NEW_MAP) designOf(id).then(setDesign);
  }, []);
  const troubles = [parts, design].find(Array.isArray);
  if (troubles) {
    return (
      <LobbyFrame>
        <Panel title={t("map.closed")}>
          <p>{troubles.join(" ")}</p>
          <a class="button" href="/">
            {t("table.lobby")}
          </a>
        </Panel>
      </LobbyFrame>
    );
  }
  if (!hasWords || !parts || Array.isArray(parts)) return null;
  if (id === NEW_MAP) return <Start parts={parts} />;
  return design instanceof Design ? <Workbench design={design} parts={parts} /> : null;
}
