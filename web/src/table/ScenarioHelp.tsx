import { t } from "../text";
import { type Game, useGame } from "./game";

/** The sections that apply to this table, each with the keys of its paragraphs. */
function sectionsOf({ view, layout }: Game) {
  const chits = "crossings" in (view.players[0]?.sources ?? {});
  const geography = ["towns", "red_roads", chits ? "chits" : "no_chits", "reconstructed"];
  const helpers = ["start", "use", view.helpers?.edition];
  return [
    {
      title: `game.${view.game}`,
      name: "geography",
      on: layout.marks.length > 0,
      parts: geography,
    },
    {
      title: "option.erie_canal",
      name: "canal",
      on: layout.wares.includes("canal_tile"),
      parts: ["earn", "play"],
    },
    { title: "option.helpers", name: "helpers", on: view.helpers, parts: helpers },
    {
      title: "option.best_friends",
      name: "friends",
      on: view.guilds,
      parts: ["robber", "gift", "road", "spend"],
    },
  ].filter(({ on }) => on);
}

export function ScenarioHelp() {
  return sectionsOf(useGame()).map(({ title, name, parts }) => (
    <section key={name} class="scenario-help">
      <h3>{t(title)}</h3>
      {parts.map((part) => (
        <p key={part}>{t(`rules.${name}.${part}`)}</p>
      ))}
    </section>
  ));
}
