import type { ComponentChild } from "preact";
import { t } from "../../../shared/text";
import { LogPanel } from "../../../table/log/LogPanel";
import { Menu } from "../../../table/Menu";
import { Callouts } from "../../../table/people/Callouts";
import { proposalOf, useGame } from "../game";
import { BoardKey } from "../help/BoardKey";
import { RulesHelp } from "../help/RulesHelp";
import { describeMove } from "../learning/describe";
import { islandLine } from "../log/islandLine";
import { islandEntries } from "../log/lines";
import { firstOf, scenariosOn } from "../slots";

// The parts that every family's table has, as an island fills them in.

const LOG = { entriesOf: islandEntries, lineOf: islandLine };

export function IslandMenu({ news }: { news?: ComponentChild }) {
  const game = useGame();
  const { view, layout, intent, picking } = game;
  const goal = firstOf(layout, (scenario) => scenario.goal?.(game));
  return (
    <Menu
      goal={goal ?? t("menu.target", { points: view.target })}
      log={LOG}
      news={news}
      Help={RulesHelp}
      describe={(action) => describeMove(game, action)}
      asking={[intent?.kind, picking?.key, proposalOf(intent)].join()}
      briefing={view.turn === 0 && scenariosOn(layout).some((each) => each.briefing?.(layout))}
    />
  );
}

export function IslandCallouts() {
  const game = useGame();
  return <Callouts describe={(action) => describeMove(game, action)} />;
}

export function IslandLog() {
  return (
    <LogPanel log={LOG}>
      <BoardKey titled />
    </LogPanel>
  );
}
