/** The two palettes: of the land, and of what stands on it. */
import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { HarbourArt } from "../../games/island/art/harbour";
import { BARREN, NumberToken, PieceArt } from "../../shared/art";
import { at, Picture } from "../../shared/art/draw";
import { t, textOr } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import { FLAG, isNamed, Mark, shuffleSign, Tile } from "../board/art";
import { useEditor } from "../context";
import type { Brush } from "../model/brushes";
import { tableOf } from "../model/data";
import { HARBOURS, isFaceDown, NUMBERS, poolsOf, TERRAINS } from "../model/supply";

const [FOG_POOL, SHUFFLED_POOL, HARBOUR_POOL] = ["hidden", "shuffled", "coast"];
const MAX_NAME = 60;

/** A mark's name does not make another brush of it. */
const identity = (brush: Brush) =>
  JSON.stringify(brush.tool === "place" && brush.path[0] === "marks" ? brush.path : brush);

export function useBrush(wanted: Brush) {
  const { brush, sample } = useEditor();
  function onClick() {
    brush.value = wanted;
    sample.value = null;
  }
  return { "aria-pressed": identity(brush.value) === identity(wanted), onClick };
}

function Swatch({
  brush,
  label,
  children,
}: {
  brush: Brush;
  label: string;
  children: ComponentChild;
}) {
  return (
    <button type="button" class="swatch" title={label} aria-label={label} {...useBrush(brush)}>
      {children}
    </button>
  );
}

const picture = (scale: number, art: ComponentChild) => <Picture>{at(0, 0, scale, art)}</Picture>;

type Entry = [label: string, Brush, ComponentChild, help?: string];

function Palette({ groups }: { groups: Entry[][] }) {
  const { brush } = useEditor();
  const [label, , , help] =
    groups.flat().find(([, each]) => identity(each) === identity(brush.value)) ?? [];
  return (
    <>
      <p class="brush-help">
        {label && <b>{label}</b>} {label ? help : t("editor.choose")}
      </p>
      {groups.map((entries) => (
        <div key={entries[0]?.[0]} class="palette">
          {entries.map(([name, each, art]) => (
            <Swatch key={name} brush={each} label={name}>
              {art}
            </Swatch>
          ))}
        </div>
      ))}
    </>
  );
}

export function LandBrushes() {
  const pools = poolsOf(useEditor().design.draft);
  const named = Object.keys(pools).filter((name) => !("over" in tableOf(pools[name])));
  const fog = named.find((name) => isFaceDown(pools[name])) ?? FOG_POOL;
  const faceUp = named.filter(
    (name) => name !== fog && !(name === HARBOUR_POOL && !tableOf(pools[name]).hexes),
  );
  const tile = (terrain: string, pool?: number) =>
    picture(0.48, <Tile terrain={terrain} pool={pool} />);
  const land = TERRAINS.map(
    (terrain): Entry => [
      t(`terrain.${terrain}`),
      { tool: "land", terrain },
      tile(terrain),
      t(terrain === "sea" ? "editor.sea.help" : "editor.land.help"),
    ],
  );
  const shuffled = (faceUp.length > 0 ? faceUp : [SHUFFLED_POOL]).map(
    (name): Entry => [
      faceUp.length > 1 ? `${t("editor.shuffled")}: ${name}` : t("editor.shuffled"),
      { tool: "land", terrain: name, pool: {} },
      tile(name, Math.max(0, Object.keys(pools).indexOf(name))),
      t("editor.shuffled.help"),
    ],
  );
  const others: Entry[] = [
    [
      t("terrain.fog"),
      { tool: "land", terrain: fog, pool: { deal: "face-down" } },
      tile("fog"),
      t("editor.fog.help"),
    ],
    ...shuffled,
    [t("editor.erase"), { tool: "erase" }, <Icon key="" name="ban" />, t("editor.erase.help")],
    [t("editor.move"), { tool: "move" }, <Icon key="" name="move" />, t("editor.move.help")],
  ];
  const numbers = NUMBERS.map(
    (number): Entry => [
      t("editor.number", { number }),
      { tool: "number", number: String(number) },
      picture(1.4, <NumberToken number={number} />),
      t("editor.number.help"),
    ],
  );
  const none: Entry = [
    t("editor.no_number"),
    { tool: "number", number: "-" },
    picture(0.48, BARREN),
    t("editor.no_number.help"),
  ];
  return (
    <Palette
      groups={[
        [...land, ...others],
        [...numbers, none],
      ]}
    />
  );
}

export function ThingBrushes() {
  const { parts, brush, design } = useEditor();
  const [name, setName] = useState("");
  const pools = poolsOf(design.draft);
  const pool = Object.keys(pools).find((each) => tableOf(pools[each]).harbours) ?? HARBOUR_POOL;
  const harbours = [...HARBOURS, pool].map((value, index): Entry => {
    const good = index > 0 && value !== pool ? value : null;
    const art = [
      <HarbourArt key="" rate={good ? 2 : 3} good={good} corners={[]} />,
      value === pool && shuffleSign(1, -8),
    ];
    const label = t(
      value === pool ? "editor.harbour.shuffled" : good ? "editor.harbour.of" : "editor.harbour",
      { good: t(`good.${good}`) },
    );
    return [
      label,
      {
        tool: "place",
        sort: "link",
        path: ["harbours"],
        holds: "table",
        value,
        pool: value === pool,
      },
      picture(0.95, art),
      t("editor.harbour.help"),
    ];
  });
  const figure = (kind: "robber" | "pirate", rules = {}): Entry => [
    t(`piece.${kind}`),
    { tool: "place", sort: "hex", path: [kind], holds: "one", rules },
    picture(1, <PieceArt kind={kind} seat={null} />),
    t(`editor.${kind}.help`),
  ];
  const marks = parts.marks.map(({ rules, ...mark }): Entry => {
    const label = t(`mark.${mark.kind}`);
    const held = isNamed(mark.kind)
      ? ({ holds: "table", value: name || label } as const)
      : ({ holds: "list" } as const);
    return [
      label,
      { tool: "place", sort: "site", path: ["marks", mark.kind], rules, ...held },
      picture(1.5, <Mark {...mark} />),
      textOr(`mark.${mark.kind}.help`, ""),
    ];
  });
  const home: Entry = [
    t("editor.home"),
    { tool: "home" },
    picture(1.2, FLAG),
    t("editor.home.help"),
  ];
  const held = brush.value;
  function rename(value: string) {
    setName(value);
    if (held.tool === "place") brush.value = { ...held, value: value || t(`mark.${held.path[1]}`) };
  }
  return (
    <>
      <Palette
        groups={[[home, figure("robber"), figure("pirate", { pirate: true }), ...marks], harbours]}
      />
      {held.tool === "place" && held.path[0] === "marks" && held.holds === "table" && (
        <input
          type="text"
          maxLength={MAX_NAME}
          value={name}
          aria-label={t("editor.mark_name")}
          placeholder={t("editor.mark_name")}
          onInput={({ currentTarget }) => rename(currentTarget.value)}
        />
      )}
    </>
  );
}
