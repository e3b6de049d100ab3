import "../../../table/rules-help.css";
import { titleOf } from "../../../shared/setup";
import { t, textOr } from "../../../shared/text";
import { Goods } from "../../../shared/ui/Goods";
import { Dialog } from "../../../shared/ui/Panel";
import { StandstillHelp } from "../../../table/StandstillHelp";
import { CardArt } from "../dock/CardArt";
import { ChoiceArt } from "../dock/ChoiceArt";
import { useGame } from "../game";
import { wordingOf } from "../wording";
import { BoardKey } from "./BoardKey";
import { OptionsHelp } from "./OptionsHelp";
import { ScenarioHelp } from "./ScenarioHelp";
import { cardsOf, topicsOf } from "./topics";

export function RulesHelp({ onClose }: { onClose(): void }) {
  const game = useGame();
  const { table, view, layout, choices } = game;
  const priced = choices.filter(({ cost }) => cost);
  return (
    <Dialog title={t("rules.title")} class="rules-help" onClose={onClose}>
      <p>
        <b>
          <bdi>{titleOf(table)}</bdi>.
        </b>{" "}
        {t(wordingOf("rules.goal", layout), { target: view.target })}
      </p>
      <BoardKey />
      {priced.length > 0 && (
        <section>
          <h3>{t("rules.costs")}</h3>
          <ul>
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
      <ScenarioHelp />
      <OptionsHelp />
      {topicsOf(game).map(({ title, text }) => (
        <section key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
      <ul>
        {cardsOf(game).map((kind) => (
          <li key={kind}>
            <CardArt kind={kind} />
            <p>
              <b>{t(`card.${kind}`)}</b> {t(wordingOf(`card.${kind}.text`, layout))}
            </p>
          </li>
        ))}
      </ul>
      <StandstillHelp />
    </Dialog>
  );
}
