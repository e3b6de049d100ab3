import { t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { Select } from "../../shared/ui/Select";
import { useEditor } from "../context";
import { listOf, tableOf, withValue, wordOf } from "../model/data";
import {
  counted,
  HARBOURS,
  listed,
  NUMBERS,
  placesOf,
  poolsOf,
  TERRAINS,
  withTokens,
} from "../model/supply";
import { BrushButton, Counts, wordText } from "./fields";

const CHOICES = {
  deal: ["face-up", "face-down", "unnumbered"],
  lay: ["random", "loose", "in-order", "spiral"],
};

function Pool({ name }: { name: string }) {
  const { design, set } = useEditor();
  const { draft } = design;
  const [pool, places, path] = [
    tableOf(poolsOf(draft)[name]),
    placesOf(draft, name),
    ["pools", name],
  ];
  const choice = (key: keyof typeof CHOICES) => (
    <Select
      label={t(`pool.${key}`)}
      values={CHOICES[key]}
      value={wordOf(pool[key]) || (CHOICES[key][0] as string)}
      text={(value) => t(`pool.${key}.${value}`)}
      onChange={(value) => set([...path, key], value)}
    />
  );
  if ("over" in pool) {
    return (
      <>
        <p>{t("pool.over")}</p>
        {choice("lay")}
        <Button onClick={() => set(path, undefined)}>{t("pool.as_drawn")}</Button>
      </>
    );
  }
  const tokens = listOf(pool.tokens) as number[];
  const heading = (key: "hexes" | "harbours", has: number) =>
    t(`pool.${key}`, { has, needs: places[key] });
  return (
    <>
      {places.hexes > 0 && (
        <>
          {choice("deal")}
          <b>{heading("hexes", listed(pool.hexes).length)}</b>
          <Counts
            title={t("editor.tab.land")}
            kinds={TERRAINS}
            counts={tableOf(pool.hexes)}
            text={(kind) => t(`terrain.${kind}`)}
            onChange={(hexes) =>
              design.change(withTokens(withValue(draft, [...path, "hexes"], hexes), name))
            }
          />
        </>
      )}
      {places.tokens > 0 && (
        <>
          <b>{t("pool.tokens", { has: tokens.length })}</b>
          <Counts
            title={t("pool.tokens", { has: tokens.length })}
            kinds={NUMBERS}
            counts={counted(tokens)}
            text={String}
            onChange={(counts) => set([...path, "tokens"], listed(counts).map(Number))}
          />
          {choice("lay")}
        </>
      )}
      {places.harbours > 0 && (
        <>
          <b>{heading("harbours", listed(pool.harbours).length)}</b>
          <Counts
            title={t("option.harbours")}
            kinds={HARBOURS}
            counts={tableOf(pool.harbours)}
            text={(kind) => (kind === "any" ? "3:1" : wordText(kind, "good"))}
            onChange={(counts) => set([...path, "harbours"], counts)}
          />
        </>
      )}
      <div class="buttons">
        <BrushButton brush={{ tool: "land", terrain: name }}>{t("pool.paint")}</BrushButton>
        <BrushButton brush={{ tool: "number", number: name }}>
          {t("pool.paint_numbers")}
        </BrushButton>
      </div>
      {places.hexes + places.tokens + places.harbours === 0 && (
        <Button onClick={() => set(path, undefined)}>{t("editor.remove")}</Button>
      )}
    </>
  );
}

export function Pools() {
  const { design, set, brush } = useEditor();
  const names = Object.keys(poolsOf(design.draft));
  function add() {
    const name = [..."abcdefghijklmnopqrstuvwxyz"]
      .map((letter) => `pool${letter}`)
      .find((each) => !names.includes(each)) as string;
    set(["pools", name], {});
    brush.value = { tool: "land", terrain: name };
  }
  return (
    <>
      <small>{t("pool.help")}</small>
      {names.map((name) => (
        <section key={name} class="editor-group" aria-label={name}>
          <h3>{t("pool.title", { name })}</h3>
          <Pool name={name} />
        </section>
      ))}
      <Button onClick={add}>{t("pool.add")}</Button>
    </>
  );
}
