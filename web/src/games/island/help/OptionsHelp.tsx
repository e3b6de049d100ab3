import { about } from "../../../shared/rules";
import { chosenValue, helpText, valueText } from "../../../shared/setup";
import { t } from "../../../shared/text";
import { useCatalogue } from "../../../shared/ui/hooks";
import { RuleLink } from "../../../shared/ui/RuleLink";
import { useGame } from "../game";
import { specialOptions } from "./topics";

export function OptionsHelp() {
  const current = useGame();
  const { table } = current;
  const game = useCatalogue()?.value?.games.find(({ name }) => name === table.game);
  if (!game) return null;
  const special = specialOptions(game, current);
  if (special.length === 0) return null;
  return (
    <section>
      <h3>{t("rules.options")}</h3>
      {special.map((option) => {
        const [name, value] = [option.name, chosenValue(option, table.options)];
        return (
          <p key={name}>
            <b>{t("ui.labelled", { label: t(`option.${name}`), value: valueText(name, value) })}</b>
            <br />
            {helpText(name, value)}{" "}
            <RuleLink to={about(`option.${name}.${value}`, `option.${name}`, `scenario.${name}`)} />
          </p>
        );
      })}
    </section>
  );
}
