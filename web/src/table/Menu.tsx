import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { ShareLink } from "../lobby/ShareLink";
import { TableRules } from "../lobby/TableRules";
import { autoAnswer } from "../net/storage";
import { t } from "../text";
import { Brand } from "../ui/Brand";
import { IconButton } from "../ui/Icon";
import { Dialog } from "../ui/Panel";
import { Segments } from "../ui/Segments";
import { HOST } from "./session";
import { useSitting } from "./sitting";
import { playsAlone } from "./useAutoAnswer";

const PACES = ["slow", "normal", "fast"] as const;

function Settings({ onClose }: { onClose(): void }) {
  const { table, seat, session, view } = useSitting();
  return (
    <Dialog title={t("menu.title")} onClose={onClose}>
      <TableRules table={table} />
      {seat === HOST && table.seats.some(({ bot }) => bot) && (
        <div class="field">
          <span>{t("menu.pace")}</span>
          <Segments
            label={t("menu.pace")}
            values={PACES}
            value={table.pace}
            text={(pace) => t(`pace.${pace}`)}
            onChange={(pace) => session.send({ type: "set_pace", pace })}
          />
        </div>
      )}
      {seat !== null && view.family === "island" && playsAlone(table) && (
        <label class="option">
          {t("menu.auto_answer")}
          <input
            type="checkbox"
            class="switch"
            checked={autoAnswer.get()}
            onChange={() => autoAnswer.set(!autoAnswer.get())}
          />
          <small>{t("menu.auto_answer.help")}</small>
        </label>
      )}
      <ShareLink table={table.id} />
      <a class="button" href="/">
        {t("table.lobby")}
      </a>
    </Dialog>
  );
}

interface Props {
  goal: string;
  Help: ComponentType<{ onClose(): void }>;
  /** Whether the way to the rules should stand out. */
  briefing?: boolean;
}

export function Menu({ goal, Help, briefing = false }: Props) {
  const [open, setOpen] = useState<"rules" | "settings" | null>(null);
  const close = () => setOpen(null);
  return (
    <>
      <nav class="menu" data-briefing={briefing}>
        <Brand />
        <small>{goal}</small>
        <IconButton icon="help" label={t("rules.title")} onClick={() => setOpen("rules")} />
        <IconButton icon="settings" label={t("menu.title")} onClick={() => setOpen("settings")} />
      </nav>
      {open === "rules" && <Help onClose={close} />}
      {open === "settings" && <Settings onClose={close} />}
    </>
  );
}
