import "./options.css";
import type { GameInfo, OptionInfo } from "../protocol";
import {
  type Chosen,
  chosenValue,
  helpText,
  LOBBY_DEFAULTS,
  type OptionValue,
  valueText,
} from "../shared/setup";
import { hasText, t } from "../shared/text";

interface RowProps {
  game: GameInfo;
  option: OptionInfo;
  value: OptionValue;
  isFixed: boolean;
  onChange(value: OptionValue): void;
}

function OptionRow({ game, option, value, isFixed, onChange }: RowProps) {
  const { name, values, default: usual } = option;
  const offered: OptionValue[] = usual === null ? [null, ...values] : values;
  /** A game, or its group, may have words of its own for a value. */
  function own(ending: string) {
    const key = [game.name, game.group].map((x) => `option.${x}.${name}.${ending}`).find(hasText);
    return key && t(key);
  }
  const id = `option-${name}`;
  const shared = { id, disabled: isFixed, "aria-describedby": `${id}-help` };
  return (
    <div class="option">
      <label for={id}>{t(`option.${name}`)}</label>
      {typeof value === "boolean" ? (
        <input
          {...shared}
          type="checkbox"
          class="switch"
          checked={value}
          onChange={() => onChange(!value)}
        />
      ) : (
        <select
          {...shared}
          onChange={({ currentTarget }) => onChange(offered[currentTarget.selectedIndex] ?? null)}
        >
          {offered.map((each) => (
            <option key={each} selected={each === value}>
              {own(`${each}`) ?? valueText(name, each)}
            </option>
          ))}
        </select>
      )}
      <small id={`${id}-help`}>
        {isFixed
          ? t("map.fixes", { value: valueText(name, value) })
          : (own(`${value}.help`) ?? helpText(name, value))}
      </small>
    </div>
  );
}

interface Props {
  game: GameInfo;
  options: OptionInfo[];
  chosen: Chosen;
  /** What the map decides. */
  fixed: Record<string, boolean>;
  onChange(chosen: Chosen): void;
}

export function Options({ game, options, chosen, fixed, onChange }: Props) {
  if (options.length === 0) return null;
  const changed = options.filter(
    (option) => chosenValue(option, chosen) !== chosenValue(option, LOBBY_DEFAULTS),
  );
  const row = (option: OptionInfo) => (
    <OptionRow
      key={option.name}
      game={game}
      option={option}
      value={chosenValue(option, chosen)}
      isFixed={option.name in fixed}
      onChange={(value) => onChange({ ...chosen, [option.name]: value })}
    />
  );
  const houseRules = options.filter((option) => option.house_rule);
  return (
    <details class="options">
      <summary>
        {t("lobby.options")}{" "}
        <small class="changed">{t("lobby.changed", { count: changed.length })}</small>
      </summary>
      {options.filter((option) => !option.house_rule).map(row)}
      {houseRules.length > 0 && <h3>{t("lobby.house_rules")}</h3>}
      {houseRules.map(row)}
    </details>
  );
}
