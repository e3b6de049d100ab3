import "./log-panel.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { IconButton } from "../../shared/ui/Icon";
import { useTable } from "../context";
import { ChatForm } from "./Chat";
import { Line } from "./Line";
import { type LogStyle, logOpen, useEntries } from "./useLog";

/** Every line on the page slows each update a little, so older ones wait to be asked for. */
const LINES_AT_A_TIME = 80;

interface Props {
  log: LogStyle;
  /** What stands before the first line. */
  children?: ComponentChildren;
}

/** The log and chat: a column on a large screen, and on a small one a sheet that the menu opens. */
export function LogPanel({ log, children }: Props) {
  const { seat, session } = useTable();
  const entries = useEntries(log);
  const [lines, setLines] = useState(LINES_AT_A_TIME);
  function close() {
    logOpen.value = false;
  }
  return (
    <section class="journal paper" aria-label={t("log.title")} data-open={logOpen.value}>
      <header class="panel-heading">
        <h2>{t("log.title")}</h2>
        <IconButton icon="close" label={t("ui.close")} onClick={close} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div class="log" tabIndex={0}>
        <div role="log">
          {entries.slice(-lines).map((entry) => (
            <Line key={entry.key} entry={entry} lineOf={log.lineOf} />
          ))}
        </div>
        {entries.length > lines && (
          <Button onClick={() => setLines(lines + LINES_AT_A_TIME)}>{t("log.earlier")}</Button>
        )}
        {entries.length <= lines && children}
      </div>
      {seat !== null && <ChatForm session={session} />}
    </section>
  );
}
