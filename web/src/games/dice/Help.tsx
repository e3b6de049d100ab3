import "../../table/rules-help.css";
import { PieceIcon } from "../../shared/art";
import { cardsText, t } from "../../shared/text";
import { Dialog } from "../../shared/ui/Panel";
import { StandstillHelp } from "../../table/StandstillHelp";
import { PIECES, useDiceGame } from "./game";
import { Faces } from "./log";
import { artOf } from "./places";

export function Help({ onClose }: { onClose(): void }) {
  const { table, layout, seat } = useDiceGame();
  const sheet = layout.target ? "race" : "score";
  const topics = ["turn", "gold", "jokers", ...(layout.target ? ["awards", "sheet"] : [])];
  const facts = { sheet, turns: layout.turns, target: layout.target };
  return (
    <Dialog title={t("rules.title")} class="rules-help" onClose={onClose}>
      <p>
        <b>{t(`game.${table.game}`)}.</b> {t(`dice_game.help.goal.${sheet}`, facts)}
      </p>
      <ul>
        {PIECES.map((kind) => (
          <li key={kind}>
            <PieceIcon kind={artOf(kind)} seat={seat ?? 0} />
            <p>
              <b>{t(`dice_game.cost.${kind}`)}</b> {t(`dice_game.help.${kind}`, facts)}
            </p>
            <Faces cards={layout.costs[kind] ?? {}} label={cardsText(layout.costs[kind] ?? {})} />
          </li>
        ))}
      </ul>
      {[...topics, ...(table.hints && layout.turns ? ["coach"] : [])].map((topic) => (
        <section key={topic}>
          <h3>{t(`dice_game.help.${topic}`)}</h3>
          <p>{t(`dice_game.help.${topic}.text`, facts)}</p>
        </section>
      ))}
      <StandstillHelp />
    </Dialog>
  );
}
