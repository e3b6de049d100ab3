import "../../../table/rules-help.css";
import { titleOf } from "../../../shared/setup";
import { listText, t, textOr } from "../../../shared/text";
import { Goods } from "../../../shared/ui/Goods";
import type { HelpProps } from "../../../table/reading";
import { ChoiceArt } from "../dock/ChoiceArt";
import { useGame } from "../game";
import { wordingOf } from "../wording";
import { BoardKey } from "./BoardKey";
import { OptionsHelp } from "./OptionsHelp";
import { ScenarioHelp } from "./ScenarioHelp";
import { deckOf, departuresOf } from "./topics";

/** What the rulebook's chapters cannot know: this table's goal, board, options and prices. */
export function RulesHelp({ children }: HelpProps) {
  const game = useGame();
  const { table, view, layout, choices } = game;
  const priced = choices.filter(({ cost }) => cost);
  const deck = deckOf(game);
  return (
    <>
      <p>
        <b>
          <bdi>{titleOf(table)}</bdi>.
        </b>{" "}
        {t(wordingOf("rules.goal", layout), { target: view.target })} {departuresOf(game).join(" ")}
      </p>
      {children}
      <ScenarioHelp />
      <BoardKey />
      <OptionsHelp />
      {priced.length > 0 && (
        <section>
          <h3>{t("rules.costs")}</h3>
          <ul class="prices">
            {priced.map((choice) => (
              <li key={choice.key}>
                <ChoiceArt choice={choice} />
                <p>
                  <b>{t(`choice.${choice.key}`)}</b>{" "}
                  {textOr(wordingOf(`rules.cost.${choice.key}`, layout), "")}
                </p>
                <Goods cards={choice.cost ?? {}} />
              </li>
            ))}
          </ul>
        </section>
      )}
      {deck.length > 0 && (
        <section>
          <h3>{t("rules.cards")}</h3>
          <p>{listText(deck)}</p>
        </section>
      )}
    </>
  );
}
