/** Finds the rule on a topic, such as "choice.road", and the rules that a table plays by. */
import type { RuleAddress } from "../shared/rules";
import { ownersAt, type TableBelow } from "../table/reading";
import { LINKS } from "./parts";

const EVERY_OWNER = Object.keys(LINKS);

function ruleOn(topic: string, owners: string[]) {
  const sections = owners.flatMap((owner) => Object.entries(LINKS[owner] ?? {}));
  return sections.find(([, topics]) => topics.includes(topic))?.[0];
}

/** The address of the section that `about` meant. What no rule of the table covers is sought anywhere. */
export function resolved(address: RuleAddress, below: TableBelow | null) {
  const topics = address.split(",");
  const among = (owners: string[]) => topics.map((topic) => ruleOn(topic, owners)).find(Boolean);
  const named = topics.flatMap((topic) => /^at\.(.+)/.exec(topic)?.[1] ?? []);
  return among(below ? ownersAt(below) : named) ?? among(EVERY_OWNER);
}

/** The game's own rules, then those of its scenarios and options, and last its family's. */
export function rulesAt(below: TableBelow) {
  const { table, scenarios = [] } = below;
  // A waiting room may not know its family yet, so that is found from the game.
  const family = ["dice", "cards"].find((each) => ruleOn(`game.${table.game}`, [each])) ?? "island";
  const options = Object.keys(table.options).filter((name) => table.options[name]);
  const topics = [
    table.map === null ? `game.${table.game}` : "",
    ...scenarios.toReversed().map((name) => `scenario.${name}`),
    ...options.map((name) => `scenario.${name}`),
  ];
  const common = ruleOn(`family.${family}`, [family]) as string;
  const own = topics.flatMap((topic) => ruleOn(topic, EVERY_OWNER) ?? []);
  return [...new Set(own.filter((address) => address !== common)), common];
}
