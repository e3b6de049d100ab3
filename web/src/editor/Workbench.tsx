/** The editor's frame: its bar, the board, the faults and the tabs. */
import "./editor.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { playMap } from "../lobby/draft";
import { refusalText } from "../lobby/faults";
import { PlayMap } from "../lobby/PlayMap";
import type { EditorParts } from "../protocol";
import { go } from "../shared/router";
import { t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { useListener } from "../shared/ui/hooks";
import { Icon, IconButton } from "../shared/ui/Icon";
import { notify } from "../shared/ui/Notice";
import { Segments } from "../shared/ui/Segments";
import { isTyping } from "../shared/ui/typing";
import { Canvas } from "./board/Canvas";
import { CurrentEditor, newEditor, useEditor } from "./context";
import { Faults } from "./Faults";
import { playersOf } from "./model/data";
import type { Design } from "./model/design";
import { useUnplayable, usualPlayers } from "./playable";
import { dealMap } from "./routes";
import { LandBrushes, ThingBrushes } from "./tabs/Brushes";
import { Pools } from "./tabs/Pools";
import { Rules } from "./tabs/Rules";
import { Share } from "./tabs/Share";
import { Test } from "./tabs/Test";
import { usePlaytest } from "./tabs/usePlaytest";

const TABS = ["land", "things", "pools", "rules", "test", "share"] as const;

function Bar() {
  const { design } = useEditor();
  const closed = useUnplayable();
  const [isPlaying, setPlaying] = useState(false);
  const report = design.written.value?.report;
  useListener(window, "keydown", (event) => {
    const { key, ctrlKey, metaKey, shiftKey, target } = event as KeyboardEvent;
    if (!(ctrlKey || metaKey) || isTyping(target) || !/^[zy]$/i.test(key)) return;
    event.preventDefault();
    (shiftKey || key === "y" ? design.redo : design.undo)();
  });
  function play() {
    if (report) playMap(report);
    setPlaying(true);
  }
  const state = !design.isMine.value
    ? "editor.foreign"
    : design.isSaved.value
      ? "editor.saved"
      : design.trouble.value
        ? "editor.unsaved"
        : "editor.saving";
  const step = (icon: "undo" | "redo", steps: unknown[]) => (
    <button
      type="button"
      class="icon-button"
      aria-label={t(`editor.${icon}`)}
      title={t(`editor.${icon}`)}
      disabled={steps.length === 0}
      onClick={design[icon]}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <header class="editor-bar">
      <IconButton icon="back" label={t("table.lobby")} onClick={() => go("/")} />
      <div>
        <h1>
          <bdi>{String(design.draft.data.name || t("map.unnamed"))}</bdi>
        </h1>
        <small>{t(state)}</small>
      </div>
      {step("undo", design.past.value)}
      {step("redo", design.future.value)}
      <Button class="button primary" closed={closed} onClick={play}>
        {t("map.play")}
      </Button>
      {isPlaying && report && <PlayMap map={report} onClose={() => setPlaying(false)} />}
    </header>
  );
}

function Deal() {
  const { design, sample } = useEditor();
  const closed = useUnplayable();
  const isShown = sample.value?.of === design.draft;
  async function deal() {
    const { draft } = design;
    const { value, refusal } = await dealMap({
      ...design.edit.value,
      players: usualPlayers(playersOf(draft)),
    });
    if (value) sample.value = { of: draft, dealt: value };
    else notify(refusalText(refusal));
  }
  function back() {
    sample.value = null;
  }
  return (
    <div class="canvas-deal">
      <Button closed={closed} onClick={deal}>
        {t(isShown ? "editor.deal.again" : "editor.deal")}
      </Button>
      {isShown && <Button onClick={back}>{t("editor.deal.back")}</Button>}
    </div>
  );
}

export function Workbench({ design, parts }: { design: Design; parts: EditorParts }) {
  const editor = useMemo(() => newEditor(design, parts), [design]);
  const [tab, setTab] = useState<(typeof TABS)[number]>("land");
  useEffect(() => () => design.leave(), [design]);
  const testing = usePlaytest(editor);
  function turnTo(next: typeof tab) {
    // A brush that is out of sight would paint when a finger only meant to move the board.
    editor.brush.value = { tool: "move" };
    setTab(next);
  }
  const tabs = {
    land: <LandBrushes />,
    things: <ThingBrushes />,
    pools: <Pools />,
    rules: <Rules />,
    test: <Test testing={testing} />,
    share: <Share />,
  };
  return (
    <CurrentEditor.Provider value={editor}>
      <main class="editor" data-tab={tab}>
        <Bar />
        <Canvas>
          <Deal />
        </Canvas>
        <div class="editor-side">
          <Faults />
          <Segments
            label={t("editor.title")}
            values={TABS}
            value={tab}
            text={(each) => t(`editor.tab.${each}`)}
            onChange={turnTo}
          />
          <div key={tab} class="editor-tab">
            {tabs[tab]}
          </div>
        </div>
      </main>
    </CurrentEditor.Provider>
  );
}
