import "./scenarios.css";
import { FavourToken, GoodIcon, HelperPortrait } from "../art";
import type { GameInfo, OptionInfo } from "../protocol";
import { listText, t } from "../text";
import { Segments } from "../ui/Segments";
import { helpText, valueText } from "./Options";
import { type Chosen, chosenValue, optionsAt, unprintedIn } from "./setup";

function Badge({ name }: { name: string }) {
  if (name === "helpers") return <HelperPortrait name="asla" />;
  return name === "erie_canal" ? <GoodIcon good="canal_tile" /> : <FavourToken kind="compass" />;
}

interface Props {
  game: GameInfo;
  players: number;
  chosen: Chosen;
  onChange(chosen: Chosen): void;
}

/** The overlays and variants that change the game most, and so stand in plain sight. */
export function Scenarios({ game, players, chosen, onChange }: Props) {
  const offered = optionsAt(game, players);
  const unprinted = unprintedIn(game, players, chosen).map((name) => t(`option.${name}`));

  function row(option: OptionInfo) {
    const { name } = option;
    const allowed = offered.find((each) => each.name === name);
    const value = allowed ? chosenValue(allowed, chosen) : null;
    return (
      <li key={name} class="scenario">
        <Badge name={name} />
        <b>{t(`option.${name}`)}</b>
        {allowed && (
          <Segments
            label={t(`option.${name}`)}
            values={option.can_be_off ? [null, ...allowed.values] : allowed.values}
            value={value}
            text={(each) => valueText(name, each ?? false)}
            onChange={(each) => onChange({ ...chosen, [name]: each })}
          />
        )}
        <small>
          {allowed
            ? helpText(name, value)
            : t("lobby.needs_players", { count: Math.min(...option.players) })}
        </small>
      </li>
    );
  }

  return (
    <>
      <ul class="scenarios">{game.options.filter((option) => option.scenario).map(row)}</ul>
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
