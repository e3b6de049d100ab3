import type { Choice } from "../../../protocol";
import { t, textOr } from "../../../shared/text";
import { Button } from "../../../shared/ui/Button";
import { Goods } from "../../../shared/ui/Goods";
import { ruleOf, whyClosed } from "../../../table/choices";
import { needsPick } from "../choices";
import { useGame } from "../game";
import { lookUp } from "../slots";
import { ChoiceArt } from "./ChoiceArt";
import { useChoose } from "./useChoose";

export function Action({ choice }: { choice: Choice }) {
  const { view, seat, picking } = useGame();
  const choose = useChoose();
  const left = view.players[seat ?? 0]?.stock[lookUp("stocks", choice.key) ?? choice.key];
  const label = `choice.${choice.key}` as const;
  return (
    <Button
      class="action"
      data-choice={choice.key}
      aria-keyshortcuts={choice.key === "end" ? "E" : undefined}
      aria-pressed={needsPick(choice) ? picking === choice : undefined}
      closed={whyClosed(choice)}
      rule={ruleOf(choice)}
      onClick={() => choose(choice)}
    >
      <ChoiceArt choice={choice} />
      <span>{textOr(`${label}.${view.ask?.key}`, t(label))}</span>
      {choice.cost && <Goods cards={choice.cost} hand={view.me?.hand} />}
      {left !== undefined && (
        <small class="action-stock" title={t("dock.left", { count: left })}>
          {left}
        </small>
      )}
    </Button>
  );
}
