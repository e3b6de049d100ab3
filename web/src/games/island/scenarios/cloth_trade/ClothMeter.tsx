import "./cloth-meter.css";
import { Emblem } from "../../../../shared/art";
import { t } from "../../../../shared/text";
import { useGame } from "../../game";
import { villagesOf, villageText } from "./villages";

/** How many more villages must run out of cloth to end the game. A screen reader gets each one. */
export function ClothMeter() {
  const game = useGame();
  const { villages, winners } = game.view;
  if (!villages) return null;
  const { empty, limit } = villages;
  const left = Math.max(0, limit - empty);
  const isOver = winners.length > 0;
  return (
    <section class="meter cloth-meter" aria-label={t("rules.cloth.ending")} data-near={left <= 1}>
      <Emblem name="village" />
      <b>{isOver ? t("cloth.empty", { empty }) : t("cloth.countdown", { left })}</b>
      <span>{!isOver && t("cloth.share", { empty: limit - left, limit })}</span>
      <i style={{ "--share": 1 - left / limit, "--steps": limit }} />
      <ul class="unseen">
        {villagesOf(game.view).map((village) => (
          <li key={village.at}>{`${village.at}: ${villageText(game, village)}`}</li>
        ))}
      </ul>
    </section>
  );
}
