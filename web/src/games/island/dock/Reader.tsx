import type { ComponentChildren } from "preact";
import { GoodCard } from "../../../shared/art";
import { about } from "../../../shared/rules";
import { t } from "../../../shared/text";
import { Button } from "../../../shared/ui/Button";
import { Panel } from "../../../shared/ui/Panel";
import { RuleLink } from "../../../shared/ui/RuleLink";
import { ruleOf, whyClosed } from "../../../table/choices";
import { useGame } from "../game";
import { wordingOf } from "../wording";
import { CardArt } from "./CardArt";
import { useChoose } from "./useChoose";

interface Props {
  /** The key of the choice that plays it. */
  name: string;
  title: string;
  art: ComponentChildren;
  verb: string;
  children: ComponentChildren;
}

/** Playing something cannot be undone, so it is read first. */
export function Reader({ name, title, art, verb, children }: Props) {
  const { choices, intend } = useGame();
  const choose = useChoose();
  const choice = choices.find(({ key }) => key === name);
  return (
    <Panel class="tray" title={title} onClose={() => intend(null)}>
      <div class="card-reader">
        {art}
        <div class="stack">
          {children}
          <small>
            {choice && whyClosed(choice)}{" "}
            <RuleLink to={ruleOf(choice) || about(`choice.${name}`)} />
          </small>
          {choice && (
            <Button
              class="button primary"
              closed={whyClosed(choice)}
              rule={ruleOf(choice)}
              onClick={() => choose(choice)}
            >
              {verb}
            </Button>
          )}
        </div>
      </div>
    </Panel>
  );
}

export function CardReader({ card }: { card: string }) {
  const { layout } = useGame();
  const isWare = layout.wares.includes(card);
  const art = isWare ? <GoodCard good={card} /> : <CardArt kind={card} />;
  return (
    <Reader name={card} title={t(`card.${card}`)} art={art} verb={t("card.play")}>
      <p>{t(wordingOf(`card.${card}.text`, layout))}</p>
    </Reader>
  );
}
