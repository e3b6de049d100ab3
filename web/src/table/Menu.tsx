import "./menu.css";
import { type ComponentChild, type ComponentType, createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { FRONT, openRules } from "../shared/rules";
import { t } from "../shared/text";
import { Brand } from "../shared/ui/Brand";
import { focusPrompt } from "../shared/ui/focus";
import { IconButton } from "../shared/ui/Icon";
import { compact } from "../shared/ui/screen";
import { CurrentTable, useTable } from "./context";
import { askForHint, Hint, isHinting, mayHint } from "./Hint";
import { Ticker } from "./log/Ticker";
import type { LogStyle } from "./log/useLog";
import { Clock, useTimedSeat } from "./people/Clock";
import { type HelpProps, useRulesOf } from "./reading";
import { Settings } from "./Settings";
import { useAlerts } from "./useAlerts";

/** A button that the page around the table adds to its menu. */
export const ExtraTool = createContext<ComponentChild>(null);

interface Props {
  goal: string;
  log: LogStyle;
  Help: ComponentType<HelpProps>;
  /** Puts an action into words, for a hint. A game with a coach has its own way. */
  describe?(action: string): string;
  /** Changes whenever the player is asked for something else. */
  asking?: string;
  /** Whether the way to the rules should stand out. */
  briefing?: boolean;
  /** On a small screen this is shown in place of the log's last lines. */
  news?: ComponentChild;
}

/** What every game's table has around the game itself. */
export function Menu({ goal, log, Help, describe, asking, briefing = false, news }: Props) {
  const game = useTable();
  const { table, layout, seat, session, prompt, may_take_back } = game;
  const [setting, setSetting] = useState(false);
  const extraTool = useContext(ExtraTool);
  const timed = useTimedSeat();
  useAlerts(game);
  useRulesOf({
    table,
    family: layout.family,
    scenarios: layout.family === "island" ? layout.scenarios : [],
    isMyMove: seat !== null && table.waits_on.includes(seat),
    help: (chapters) => (
      <CurrentTable.Provider value={game}>
        <Help>{chapters}</Help>
      </CurrentTable.Provider>
    ),
  });
  useEffect(focusPrompt, [prompt?.id, game.view.ask?.key, game.view.waiting_for.join(), asking]);
  const hinting = compact.value && describe && isHinting(game);
  return (
    <>
      {hinting && <Hint describe={describe} />}
      <nav
        class="menu"
        hidden={hinting}
        data-briefing={briefing}
        data-timed={game.table.timer !== null}
        aria-label={t("menu.label")}
      >
        {compact.value ? <Ticker log={log} goal={goal} news={news} /> : <Brand />}
        {timed === undefined ? !compact.value && <small>{goal}</small> : <Clock seat={timed} />}
        <div class="tools">
          {extraTool}
          {may_take_back && prompt && (
            <IconButton
              icon="undo"
              label={t("take_back.title")}
              shortcut="U"
              onClick={() => session.send({ type: "take_back", prompt: prompt.id })}
            />
          )}
          {describe && mayHint(game) && (
            <IconButton
              icon="bulb"
              label={t("hint.title")}
              shortcut="H"
              onClick={() => askForHint(game)}
            />
          )}
          <IconButton
            icon="help"
            label={t("rulebook.how_to_play")}
            onClick={() => openRules(FRONT)}
          />
          <IconButton icon="settings" label={t("menu.title")} onClick={() => setSetting(true)} />
        </div>
      </nav>

      {setting && <Settings onClose={() => setSetting(false)} />}
    </>
  );
}
