/** The control for one of a map's rules, of the kind that the server declares for it. */
import type { ComponentChild } from "preact";
import type { SettingInfo } from "../../protocol";
import { t, textOr } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { useEditor } from "../context";
import type { Placing } from "../model/brushes";
import { isTable, listOf, type Path, playersOf, pointsIn, tableOf, wordOf } from "../model/data";
import { BrushButton, Counts, NumberField, wordText } from "./fields";

interface Props {
  setting: SettingInfo;
  label: string;
  value: unknown;
  onChange(value: unknown): void;
}

const textOf = ({ name }: SettingInfo, word: unknown) =>
  wordText(word, `setting.${name}`, "card", "good", "piece");

function Single({ setting, label, value, onChange }: Props) {
  const { control, values } = setting;
  if (control === "flag") {
    return (
      <input
        type="checkbox"
        class="switch"
        aria-label={label}
        checked={value === true}
        onChange={() => onChange(value !== true)}
      />
    );
  }
  if (control === "count") {
    return (
      <NumberField
        label={label}
        value={value}
        least={Number(values[0])}
        most={Number(values.at(-1))}
        onChange={onChange}
      />
    );
  }
  return (
    <select
      aria-label={label}
      onChange={({ currentTarget }) => onChange(values[currentTarget.selectedIndex])}
    >
      {values.map((each) => (
        <option key={each} selected={each === wordOf(value)}>
          {textOf(setting, each)}
        </option>
      ))}
    </select>
  );
}

function ByPlayers({ label, value, onChange, ...props }: Props) {
  const players = playersOf(useEditor().design.draft);
  const usual = (count: number) => tableOf(value)[count] ?? props.setting.defaults[count];
  const whole = Object.fromEntries(players.map((count) => [count, usual(count)]));
  return (
    <div class="counts">
      {players.map((count) => (
        <div key={count}>
          <small aria-hidden="true">{t("editor.for_players", { count })}</small>
          <Single
            {...props}
            label={`${label}: ${t("editor.for_players", { count })}`}
            value={usual(count)}
            onChange={(one) => onChange({ ...whole, [count]: one })}
          />
        </div>
      ))}
    </div>
  );
}

function Places({ setting, value, onChange }: Props) {
  const { name, control, values, places } = setting;
  const { brush } = useEditor();
  const placing = (path: Path, holds: Placing["holds"], index = 0): Placing => ({
    tool: "place",
    sort: places[index] ?? "hex",
    path: ["rules", name, ...path],
    holds,
  });
  const groups = listOf(value);
  function add() {
    onChange([...groups, control === "groups" ? [] : {}]);
    brush.value =
      control === "groups"
        ? placing([groups.length], "list")
        : placing([groups.length, String(values[0])], "one");
  }
  function remove(index: number) {
    onChange(groups.length > 1 ? groups.toSpliced(index, 1) : undefined);
    brush.value = { tool: "move" };
  }
  if (control === "places" || control === "numbered") {
    return (
      <div class="buttons">
        {control === "places" && (
          <BrushButton brush={placing([], "list")}>{t("editor.mark_places")}</BrushButton>
        )}
        {values.map((each) => (
          <BrushButton key={each} brush={{ ...placing([], "table"), value: Number(each) }}>
            {each}
          </BrushButton>
        ))}
        {value !== undefined && pointsIn(value).length > 0 && (
          <Button onClick={() => onChange(undefined)}>{t("editor.clear")}</Button>
        )}
      </div>
    );
  }
  return (
    <>
      {groups.map((_, group) => (
        <div key={group} class="buttons">
          <b>{group + 1}</b>
          {control === "groups" && (
            <BrushButton brush={placing([group], "list")}>{t("editor.mark_places")}</BrushButton>
          )}
          {values.map((key, index) => (
            <BrushButton key={key} brush={placing([group, String(key)], "one", index)}>
              {textOf(setting, key)}
            </BrushButton>
          ))}
          <Button onClick={() => remove(group)}>{t("editor.remove")}</Button>
        </div>
      ))}
      <Button onClick={add}>{t("editor.add")}</Button>
    </>
  );
}

function Wide(props: Props): ComponentChild {
  const { setting, label, value, onChange } = props;
  const { control, values } = setting;
  if (control === "counts") {
    return (
      <Counts
        title={label}
        kinds={values.map(String)}
        counts={tableOf(value)}
        text={(kind) => textOf(setting, kind)}
        onChange={onChange}
      />
    );
  }
  if (control === "points") {
    const change = (text: string) => onChange(text.match(/\d{1,3}/g)?.map(Number));
    return (
      <input
        type="text"
        inputMode="numeric"
        aria-label={label}
        value={[value].flat().join(", ")}
        onChange={({ currentTarget }) => change(currentTarget.value)}
      />
    );
  }
  if (control !== "names")
    return setting.places.length > 0 ? <Places {...props} /> : <ByPlayers {...props} />;
  const chosen = listOf(value).map(wordOf);
  const toggled = (name: string) =>
    chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name];
  return (
    <div class="buttons">
      {values.map(String).map((name) => (
        <Button
          key={name}
          aria-pressed={chosen.includes(name)}
          onClick={() => onChange(toggled(name))}
        >
          {textOf(setting, name)}
        </Button>
      ))}
    </div>
  );
}

export function Setting({ setting }: { setting: SettingInfo }) {
  const { design, set } = useEditor();
  const { name, control, defaults } = setting;
  const players = playersOf(design.draft);
  const usual = defaults[Math.max(2, ...players)];
  const value = tableOf(design.draft.data.rules)[name] ?? usual;
  const isUsual = (next: unknown) =>
    players.every((count) => JSON.stringify(next) === JSON.stringify(defaults[count]));
  const onChange = (next: unknown) => set(["rules", name], isUsual(next) ? undefined : next);
  const props = { setting, label: t(`setting.${name}`), value, onChange };
  const isSingle = ["flag", "count", "choice"].includes(control);
  const isSplit = isSingle && isTable(value);
  const split = () =>
    set(
      ["rules", name],
      isSplit
        ? Object.values(tableOf(value))[0]
        : Object.fromEntries(players.map((count) => [count, value])),
    );
  return (
    <fieldset class="setting" aria-label={props.label}>
      <span>
        <b>{props.label}</b> <code>{name}</code>
      </span>
      {isSingle && !isSplit && <Single {...props} />}
      <small>
        {textOr(`setting.${name}.help`, "")}{" "}
        {(isSplit || (control === "count" && players.length > 1)) && (
          <button type="button" class="rule-link" onClick={split}>
            {t(isSplit ? "editor.for_all" : "editor.by_players")}
          </button>
        )}
      </small>
      {(!isSingle || isSplit) && <Wide {...props} />}
    </fieldset>
  );
}
