/** Finds the rule on a topic, such as "choice.road", and the rules that a table plays by. */
import type { RuleAddress } from "../shared/rules";
import type { TableBelow } from "../table/reading";
import { LINKS } from "./parts";

export const isAbout = (address: RuleAddress) => address.includes(".");

const EVERY_OWNER = Object.keys(LINKS);

function ruleOn(topic: string, owners: string[]) {
  const sections = owners.flatMap((owner) => Object.entries(LINKS[owner] ?? {}));
  return sections.find(([, topics]) => topics.includes(topic))?.[0];
}

/** Whose links hold at a table. A scenario changes its family's rules, and a later one wins. */
const ownersAt = ({ scenarios = [], family }: TableBelow) => [
  ...scenarios.toReversed(),
  ...(family ? [family] : []),
];

/** The address of the section that `about` meant. What no rule of the table covers is sought anywhere. */
export function resolved(address: RuleAddress, below: TableBelow | null) {
  const among = (owners: string[]) =>
    address
      .split(",")
      .map((topic) => ruleOn(topic, owners))
      .find(Boolean);
  return (below && among(ownersAt(below))) ?? among(EVERY_OWNER);
}

/** The game's own rules, then those of its scenarios and options, and last its family's. */
export function rulesAt(below: TableBelow) {
  const { table, scenarios = [] } = below;
  // A waiting room is not told the family, so it is found from the game.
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
