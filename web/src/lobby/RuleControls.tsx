import "./presets.css";
import type { ComponentChildren } from "preact";
import type { GameInfo } from "../protocol";
import { type Chosen, optionsInForce } from "../shared/setup";
import { t } from "../shared/text";
import { Segments } from "../shared/ui/Segments";
import { Switch } from "../shared/ui/Switch";
import { PacePicker } from "../table/people/PacePicker";
import { TimerPicker } from "../table/people/TimerPicker";
import { GamePicker } from "./GamePicker";
import { Options } from "./Options";
import { presetsOf } from "./presets";
import { type Rules, settle } from "./rules";
import { Scenarios } from "./Scenarios";

interface Changing {
  rules: Rules;
  onChange(change: Partial<Rules>): void;
}

function Presets({ offered, rules, onChange }: Changing & { offered: GameInfo[] }) {
  const presets = presetsOf(offered, rules);
  const current = presets.find(({ inForce }) => inForce);
  return (
    <div class="presets">
      <fieldset aria-label={t("preset.label")}>
        {presets.map(({ name, change, inForce }) => (
          <button key={name} type="button" aria-pressed={inForce} onClick={() => onChange(change)}>
            {t(`preset.${name}`)}
          </button>
        ))}
      </fieldset>
      <small aria-live="polite">{t(current ? `preset.${current.name}.help` : "preset.own")}</small>
    </div>
  );
}

/** How fast the game goes, which can change even where its rules cannot. */
export function TempoControls({ rules, onChange }: Changing) {
  return (
    <>
      <TimerPicker
        value={rules.timer}
        onChange={(timer) => onChange({ timer })}
        bank={rules.bank}
        onBank={(bank) => onChange({ bank })}
      />
      <PacePicker value={rules.pace} onChange={(pace) => onChange({ pace })} />
    </>
  );
}

interface Props extends Changing {
  offered: GameInfo[];
  club?: string | null;
  /** What the lobby adds: under the games, above and under the players, and among the switches. */
  slots?: Partial<Record<"map" | "name" | "seats" | "switches", ComponentChildren>>;
}

/** Every choice of what to play, in the lobby and in the waiting room. */
export function RuleControls({ offered, rules, onChange, club, slots }: Props) {
  const { game, players, fixed, chosen } = settle(offered, rules);
  const hints = game.solved ? "lobby.coach" : "lobby.hints";
  /** What a map decides is not kept as my own choice. */
  function choose(next: Chosen) {
    const mine = Object.entries(next).filter(([name]) => !(name in fixed));
    onChange({ chosen: { ...rules.chosen, ...Object.fromEntries(mine) } });
  }
  return (
    <div class="setup">
      <Presets offered={offered} rules={rules} onChange={onChange} />
      <div class="stack">
        <GamePicker games={offered} game={game} onChange={(picked) => onChange({ picked })} />
        {slots?.map}
        <Scenarios game={game} players={players} chosen={chosen} fixed={fixed} onChange={choose} />
      </div>
      <div class="stack">
        {slots?.name}
        <div class="field">
          <span>{t("lobby.players")}</span>
          <Segments
            label={t("lobby.players")}
            values={game.players}
            value={players}
            text={String}
            onChange={(wanted) => onChange({ wanted })}
          />
          {game.house_rule_players.includes(players) && (
            <small>{t("lobby.house_rule_players", { count: players })}</small>
          )}
        </div>
        {slots?.seats}
        <Options
          game={game}
          options={optionsInForce(game, players, chosen).filter((option) => !option.scenario)}
          chosen={chosen}
          fixed={fixed}
          onChange={choose}
        />
        <div>
          <Switch
            label={t(hints)}
            help={club ? `${t(`${hints}.help`)} ${t("room.hints_unrate")}` : t(`${hints}.help`)}
            on={rules.hints}
            onChange={(hints) => onChange({ hints })}
          />
          {slots?.switches}
          <TempoControls rules={rules} onChange={onChange} />
        </div>
      </div>
    </div>
  );
}
