import { Benefits } from "../adventures/Treasures";
import { hasRegion } from "../art";
import { t } from "../text";
import { type Game, useGame } from "./game";
import { worded } from "./worded";

interface Section {
  name: string;
  title?: string;
  on: unknown;
  /** The keys of its paragraphs. */
  parts: unknown[];
}

/** The sections that apply to this table. A map's rules decide, since any map may use them. */
function sectionsOf({ view, layout, events }: Game): Section[] {
  const { rules } = layout;
  const lands = Object.values(view.hexes);
  const chits = "crossings" in (view.players[0]?.sources ?? {});
  const shipped = hasRegion(view.game);
  const fog = "hexes" in view.piles;
  const unnumbered =
    lands.some((land) => land.awaits_number) ||
    (!fog && "numbers" in view.piles) ||
    events.some(({ kind }) => kind === "number_moved");
  return [
    { name: "great_canal", on: view.canal, parts: ["dig", "islands"] },
    { name: "enchanted", on: view.enchanted, parts: ["cross", "fight"] },
    { name: "barbarians", on: view.barbarians, parts: ["sail", "fight"] },
    { name: "knights", on: view.barbarians, parts: ["stand", "act"] },
    { name: "improvements", on: view.barbarians, parts: ["goods", "levels"] },
    { name: "dragons", on: view.dragons, parts: ["gather", "spread", "block", "slay"] },
    { name: "new_land", on: unnumbered, parts: ["reach", "move"] },
    { name: "fog", on: fog, parts: ["reach", rules.treasure_for_barren_hexes && "barren"] },
    { name: "treasures", on: rules.treasures !== "none", parts: ["find", rules.treasures] },
    { name: "islands", on: (rules.island_bonus as number[]).length, parts: ["bonus"] },
    { name: "ships", on: rules.ships, parts: ["build", "move", rules.pirate && "pirate"] },
    { name: "gold", on: fog || lands.some(({ terrain }) => terrain === "gold"), parts: ["pays"] },
    {
      name: "geography",
      title: shipped ? `game.${view.game}` : undefined,
      on: rules.towns,
      parts: ["towns", "red_roads", chits ? "chits" : "no_chits", shipped && "reconstructed"],
    },
    {
      name: "canal",
      title: "option.erie_canal",
      on: layout.wares.includes("canal_tile"),
      parts: ["earn", "play"],
    },
    {
      name: "helpers",
      title: "option.helpers",
      on: view.helpers,
      parts: ["start", "use", view.helpers?.edition],
    },
    {
      name: "friends",
      title: "option.best_friends",
      on: view.guilds,
      parts: ["robber", "gift", "road", "spend"],
    },
  ].filter(({ on }) => on);
}

export function ScenarioHelp() {
  const game = useGame();
  const bonus = game.layout.rules.island_bonus as number[];
  const values = {
    ...game.view.dragons,
    to_win: game.layout.rules.dragons_to_win,
    steps: bonus.length,
    bonus: bonus.join(", "),
    first: bonus[0],
  };
  return sectionsOf(game).map(({ title, name, parts }) => (
    <section key={name} class="scenario-help">
      <h3>{t(title ?? `rules.${name}`)}</h3>
      {parts.filter(Boolean).map((part) => (
        <p key={String(part)}>{t(worded(`rules.${name}.${part}`, game.layout), values)}</p>
      ))}
      {parts.includes("keep") && <Benefits />}
    </section>
  ));
}
