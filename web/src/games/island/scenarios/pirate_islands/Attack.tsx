import "./attack.css";
import { t } from "../../../../shared/text";
import { Button } from "../../../../shared/ui/Button";
import { Panel } from "../../../../shared/ui/Panel";
import { Die } from "../../art/dice";
import { useGame } from "../../game";
import { campaignOf, oddsOf } from "./campaign";

const OUTCOMES = ["win", "tie", "lose"] as const;

/** What each face of the die would bring, before the player commits to it. */
export function Attack() {
  const game = useGame();
  const { warships, strength } = campaignOf(game, game.seat ?? 0);
  const odds = oddsOf(warships);
  const hopeless = odds.win.length === 0;
  return (
    <Panel class="tray" title={t("attack.title", { warships })} onClose={() => game.intend(null)}>
      {hopeless && <p class="subject">{t("attack.hopeless")}</p>}
      <ul class="attack-odds">
        {OUTCOMES.filter((outcome) => odds[outcome].length > 0).map((outcome) => (
          <li key={outcome} data-outcome={outcome}>
            <b>{t("attack.ways", { ways: odds[outcome].length })}</b>
            <p>{t(`attack.${outcome}`, { left: strength - 1 })}</p>
            <span>
              {odds[outcome].map((face) => (
                <Die key={face} face={face} />
              ))}
            </span>
          </li>
        ))}
      </ul>
      <div class="buttons">
        <Button
          class={hopeless ? "button" : "button primary"}
          onClick={() => game.act("attack fortress")}
        >
          {t("attack.confirm")}
        </Button>
      </div>
    </Panel>
  );
}
