import { landText } from "../board/places";
import type { Cards } from "../cards";
import type { Choice, Pick } from "../protocol";
import type { Game } from "../table/game";
import type { Sitting } from "../table/sitting";
import { cardsText, hasText, listText, t } from "../text";

/** The counted goods in a part of an action's text, such as "2 wool 1 ore". */
export function cardsIn(words: string): Cards {
  const counted = [...words.matchAll(/(\d+) ([a-z_]+)/g)].filter(([, , x]) => hasText(`good.${x}`));
  return Object.fromEntries(counted.map(([, count, good]) => [good, Number(count)]));
}

function pickOf({ choices }: Sitting, action: string): [Choice?, Pick?] {
  const is = (pick: Pick) => pick.action === action;
  const choice = choices.find(({ picks }) => picks.some(is));
  return [choice, choice?.picks.find(is)];
}

function targetText({ layout, view, nameOf }: Game, { widget }: Choice, target: string) {
  if (widget === "board") {
    const place = [...layout.sites, ...layout.links].find(({ id }) => id === target);
    const lands = (place?.hexes ?? [target]).flatMap((hex) => view.hexes[hex] ?? []);
    return listText(lands.map(landText)) || t("terrain.sea");
  }
  if (widget === "player") return nameOf(Number(target));
  const named = ["good", "card", "helper", "token", "track"].map((sort) => `${sort}.${target}`);
  return widget !== "button" && named.some(hasText) ? t(named.find(hasText) ?? "") : "";
}

/** An island's move, in the words of the control that makes it. */
export function describeMove(game: Game, action: string) {
  const [verb = "", subject = ""] = action.split(" ");
  const [choice, pick] = pickOf(game, action);
  if (["offer", "counter", "bank"].includes(verb)) {
    const [give = "", get = ""] = action.split(" for ");
    const wanted = verb === "bank" ? { [get]: 1 } : cardsIn(get);
    return t(`hint.${verb}`, { give: cardsText(cardsIn(give)), get: cardsText(wanted) });
  }
  if (verb === "play") return t("hint.play", { card: t(`card.${subject}`) });
  if (verb === "use" && hasText(`helper.${subject}`)) {
    return t("hint.use", { helper: t(`helper.${subject}`) });
  }
  if (verb === "redeem") return t("hint.redeem", { guild: t(`guild.${choice?.key}`) });
  if (verb === "set") return t("hint.set_dice", { dice: listText(action.match(/\d/g) ?? []) });
  const last = action.split(" ").at(-1);
  const key = [`hint.choice.${choice?.key}`, `choice.${choice?.key}`].find(hasText);
  const values = { name: game.nameOf(Number(last)), own: "", tokens: 0 };
  const label = key ? t(key, values) : t("hint.choose");
  const terms = pick?.give && choice?.widget !== "answer" && cardsText(pick.give);
  const value = (choice && pick?.target && targetText(game, choice, pick.target)) || terms;
  return value ? t("ui.labelled", { label, value }) : label;
}
