import { useEffect } from "preact/hooks";
import type { Choice } from "../../../protocol";
import { Emblem } from "../../../shared/art";
import { t } from "../../../shared/text";
import { Button } from "../../../shared/ui/Button";
import { isOpen, ruleOf, whyClosed } from "../../../table/choices";
import { useChoose } from "../dock/useChoose";
import type { Intent } from "../game";
import { useGame } from "../game";

/** The properties of a button that opens a panel, and lights up while it has a move to offer. */
export function useOpener(opens: Intent, keys: string[]) {
  const { choices, intent, intend } = useGame();
  const shown = intent?.kind === opens.kind;
  return {
    class: "button bar-button",
    "data-choice": opens.kind,
    "data-usable": choices.some((choice) => keys.includes(choice.key) && isOpen(choice)),
    "aria-pressed": shown,
    onClick: () => intend(shown ? null : opens),
  };
}

export const isGift = ({ widget }: Choice) => widget === "gift";

/** The button of a choice that hands a card to a player. Its panel opens unasked when `due`. */
export function GiftButton({ emblem, due = false }: { emblem: string; due?: boolean }) {
  const { choices, picking, intend } = useGame();
  const choose = useChoose();
  const choice = choices.find(isGift);
  const opening = due && choice && isOpen(choice) ? choice.key : null;
  useEffect(() => {
    if (opening) intend({ kind: "choose", key: opening });
  }, [opening]);
  if (!choice) return null;
  const label = t(`choice.${choice.key}`);
  return (
    <Button
      class="button bar-button"
      data-choice={choice.key}
      aria-label={label}
      aria-pressed={picking === choice}
      closed={whyClosed(choice)}
      rule={ruleOf(choice)}
      onClick={() => choose(choice)}
    >
      <Emblem name={emblem} />
      <span class="bar-label bar-minor">{label}</span>
    </Button>
  );
}
