import "./scenarios.css";
import type { ComponentChild } from "preact";
import { LOBBY } from "../games/island/registry/lobby";
import type { GameInfo, OptionInfo } from "../protocol";
import { Emblem } from "../shared/art";
import { about } from "../shared/rules";
import {
  type Chosen,
  chosenValue,
  clashes,
  helpText,
  isOn,
  optionsAt,
  optionsInForce,
  unprintedIn,
  valueText,
} from "../shared/setup";
import { hasText, listText, t } from "../shared/text";
import { RuleLink } from "../shared/ui/RuleLink";
import { Segments } from "../shared/ui/Segments";

interface Props {
  game: GameInfo;
  players: number;
  chosen: Chosen;
  /** What the map decides. */
  fixed: Record<string, boolean>;
  onChange(chosen: Chosen): void;
}

/** The overlays and variants that change the game most, and so stand in plain sight. */
export function Scenarios({ game, players, chosen, fixed, onChange }: Props) {
  const offered = optionsAt(game, players);
  const inForce = optionsInForce(game, players, chosen);
  const unprinted = unprintedIn(game, players, chosen).map((name) => t(`option.${name}`));
  const notes = inForce
    .filter((option) => isOn(option, chosen))
    .map(({ name }) => `option.${game.name}.${name}.note`)
    .filter(hasText);

  function row(option: OptionInfo) {
    const { name } = option;
    const emblem = LOBBY.options[name] ?? <Emblem name={name} />;
    if (name in fixed) {
      return (
        <li key={name} class="scenario">
          {emblem}
          <b>{t(`option.${name}`)}</b>
          <small>{t("map.fixes", { value: valueText(name, Boolean(fixed[name])) })}</small>
        </li>
      );
    }
    const allowed = offered.find((each) => each.name === name);
    const overruled = !inForce.some((each) => each.name === name);
    const value = allowed ? chosenValue(allowed, overruled ? {} : chosen) : null;
    const rivals = offered.filter((each) => clashes(each, option) && isOn(each, chosen));
    const names = listText(rivals.map((each) => t(`option.${each.name}`)));
    const help =
      rivals.length > 0 && !value
        ? t("lobby.clash", { names, count: rivals.length })
        : helpText(name, value);
    const without = Object.fromEntries(rivals.map((each) => [each.name, null]));
    return (
      <li key={name} class="scenario">
        {emblem}
        <b>{t(`option.${name}`)}</b>
        {allowed && (
          <Segments
            label={t(`option.${name}`)}
            values={option.can_be_off ? [null, ...allowed.values] : allowed.values}
            value={value}
            text={(each) => valueText(name, each ?? false)}
            onChange={(each) => onChange({ ...chosen, ...without, [name]: each })}
          />
        )}
        <small>
          {allowed ? help : t("lobby.needs_players", { count: Math.min(...option.players) })}{" "}
          <RuleLink to={about(`option.${name}`, `scenario.${name}`)}>
            {t("rulebook.of_game")}
          </RuleLink>
        </small>
      </li>
    );
  }

  /** An expansion that the game cannot have stays in the list, with the reason. */
  function refusedRow([name, emblem]: [string, ComponentChild]) {
    const why = `option.${game.name}.${name}.refused`;
    if (!hasText(why)) return null;
    return (
      <li key={name} class="scenario" data-refused={name}>
        {emblem}
        <b>{t(`option.${name}`)}</b>
        <span>{t("lobby.refused")}</span>
        <small>{t(why)}</small>
      </li>
    );
  }

  return (
    <>
      <ul class="scenarios">
        {game.options.filter((option) => option.scenario).map(row)}
        {Object.entries(LOBBY.options).map(refusedRow)}
      </ul>
      {notes.map((key) => (
        <p key={key} class="lobby-note">
          {t(key)}
        </p>
      ))}
      {unprinted.length > 0 && (
        <p class="lobby-note">
          {t("lobby.unprinted", {
            names: listText(unprinted),
            count: unprinted.length,
            game: game.takes_map ? "base" : t(`game.${game.name}`),
          })}
        </p>
      )}
    </>
  );
}
