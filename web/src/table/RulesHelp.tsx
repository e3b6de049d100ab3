import "./rules-help.css";
import { BoardKey } from "../adventures/BoardKey";
import { PROGRESS_KINDS } from "../art";
import { CardArt } from "../dock/CardArt";
import { ChoiceArt } from "../dock/ChoiceArt";
import { titleOf } from "../lobby/setup";
import { t, textOr } from "../text";
import { Goods } from "../ui/Goods";
import { Dialog } from "../ui/Panel";
import { useGame } from "./game";
import { OptionsHelp } from "./OptionsHelp";
import { ScenarioHelp } from "./ScenarioHelp";
import { hasKnights, worded } from "./worded";

const TOPICS = ["turn", "trade", "seven", "awards", "cards"];
const CARDS = ["knight", "road_building", "year_of_plenty", "monopoly", "victory_point"];

export function RulesHelp({ onClose }: { onClose(): void }) {
  const { table, view, layout, choices, seat } = useGame();
  const limit = view.players[seat ?? 0]?.hand_limit;
  const priced = choices.filter(({ cost }) => cost);
  return (
    <Dialog title={t("rules.title")} class="rules-help" onClose={onClose}>
      <p>
        <b>
          <bdi>{titleOf(table)}</bdi>.
        </b>{" "}
        {t("rules.goal", { target: view.target })}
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
                  {textOr(worded(`rules.cost.${choice.key}`, layout), "")}
                </p>
                <Goods cards={choice.cost ?? {}} />
              </li>
            ))}
          </ul>
        </section>
      )}
      <ScenarioHelp />
      <OptionsHelp />
      {TOPICS.map((topic) => (
        <section key={topic}>
          <h3>{t(worded(`rules.${topic}`, layout))}</h3>
          <p>{t(worded(`rules.${topic}.text`, layout), { limit })}</p>
        </section>
      ))}
      <ul>
        {(hasKnights(layout) ? PROGRESS_KINDS : CARDS).map((kind) => (
          <li key={kind}>
            <CardArt kind={kind} />
            <p>
              <b>{t(`card.${kind}`)}</b> {t(worded(`card.${kind}.text`, layout))}
            </p>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
