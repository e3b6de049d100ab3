import "../../table/rules-help.css";
import { PieceIcon } from "../../shared/art";
import { cardsText, t } from "../../shared/text";
import type { HelpProps } from "../../table/reading";
import { PIECES, useDiceGame } from "./game";
import { Faces } from "./log";
import { artOf } from "./places";

export function Help({ children }: HelpProps) {
  const { table, layout, seat } = useDiceGame();
  const sheet = layout.target ? "race" : "score";
  const facts = { sheet, turns: layout.turns, target: layout.target };
  return (
    <>
      <p>
        <b>{t(`game.${table.game}`)}.</b> {t(`dice_game.help.goal.${sheet}`, facts)}
      </p>
      {children}
      <ul class="prices">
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
      {table.hints && Boolean(layout.turns) && (
        <section>
          <h3>{t("dice_game.help.coach")}</h3>
          <p>{t("dice_game.help.coach.text")}</p>
        </section>
      )}
    </>
  );
}
