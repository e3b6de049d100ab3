import type { Land } from "../../../protocol";
import { about } from "../../../shared/rules";
import { t } from "../../../shared/text";
import { Icon } from "../../../shared/ui/Icon";
import { RuleLink } from "../../../shared/ui/RuleLink";
import type { Game } from "../game";
import { useGame } from "../game";
import type { HelpSection } from "../scenario";
import { allOf, inOrder } from "../slots";
import { wordingOf } from "../wording";

const GOLD_HELP: HelpSection = { title: "rules.gold", topic: "terrain.gold", order: 120 };

/** The sections that apply to this table. Any map may have gold, in sight or yet to be dealt. */
function sectionsOf(game: Game) {
  const { view, layout } = game;
  const pays = ({ terrain, number, awaits_number }: Land) =>
    terrain === "gold" && (number !== null || awaits_number);
  const gold = "hexes" in view.piles || Object.values(view.hexes).some(pays);
  const sections = allOf(layout, (scenario) => scenario.help?.(game));
  return inOrder(gold ? [...sections, GOLD_HELP] : sections);
}

export function ScenarioHelp() {
  const game = useGame();
  return sectionsOf(game).map(({ title, topic, paragraphs = [], values, footer }) => (
    <section key={title} class="scenario-help">
      <h3>
        <RuleLink to={about(topic)}>
          <Icon name="book" />
          {t(title)}
        </RuleLink>
      </h3>
      {paragraphs.map((key) => key && <p key={key}>{t(wordingOf(key, game.layout), values)}</p>)}
      {footer}
    </section>
  ));
}
