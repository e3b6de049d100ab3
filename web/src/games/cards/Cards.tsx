import "./cards.css";
import type { ComponentChildren } from "preact";
import type { BuildingCard } from "../../protocol";
import type { Cards } from "../../shared/cards";
import { cardsText } from "../../shared/text";
import { Goods } from "../../shared/ui/Goods";
import { Icon } from "../../shared/ui/Icon";
import { BuildingScene } from "./art/building-cards";
import { say } from "./play";

/** Cards in a sentence, which a screen reader says in the case of its object. */
export const Handled = ({ cards }: { cards: Cards }) => (
  <Goods cards={cards} label={cardsText(cards, "object")} />
);

export const isTwoSided = (name: string) => name === "road" || name === "knight";

/** What a card is worth: points, or the ability of an A side. */
export function Worth({ item, back }: { item: BuildingCard; back?: boolean }) {
  const points = back ? 1 : item.points;
  if (points > 0) return <b class="cg-worth">{points}</b>;
  return <b class="cg-worth cg-ability">{item.name === "road" ? <Icon name="swap" /> : "+1"}</b>;
}

interface Props {
  item: BuildingCard;
  back?: boolean;
  /** What lies on its picture. */
  children?: ComponentChildren;
}

/** A building card with all that is printed on it. */
export function Face({ item, back, children, ...rest }: Props) {
  return (
    <span class="cg-face" data-expansion={item.expansion} {...rest}>
      <span class="cg-scene">
        <BuildingScene name={item.name} back={back} />
        {children}
      </span>
      <Worth item={item} back={back} />
      <b class="cg-title">{say(`name.${item.name}`)}</b>
      <span class="cg-text">{say(back ? "short.back" : `short.${item.name}`)}</span>
      <Goods cards={item.cost} />
    </span>
  );
}
