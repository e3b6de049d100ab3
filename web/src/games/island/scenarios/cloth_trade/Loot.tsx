import "./loot.css";
import type { Choice } from "../../../../protocol";
import { CardBack, Emblem } from "../../../../shared/art";
import { t } from "../../../../shared/text";
import { Button } from "../../../../shared/ui/Button";
import { Panel } from "../../../../shared/ui/Panel";
import { Avatar } from "../../../../shared/ui/Seat";
import { useGame } from "../../game";

/** A row for each victim of the pirate, with what can be taken from them. */
export function Loot({ choice }: { choice: Choice }) {
  const { view, table, act, nameOf } = useGame();
  const victims = [...new Set(choice.picks.map(({ target }) => Number(target)))];
  const rows = victims.map((seat) => {
    const { hand_size: cards, counters, points } = view.players[seat] ?? {};
    const facts = { cards, points, cloth: counters?.cloth };
    const picks = choice.picks.filter(({ target }) => Number(target) === seat);
    return (
      <li key={seat}>
        <Avatar seat={seat} bot={Boolean(table.seats[seat]?.bot)} />
        <span class="loot-victim">
          <bdi>{nameOf(seat)}</bdi>
          <small>{t("loot.points", facts)}</small>
        </span>
        {picks.map(({ action }) => {
          const kind = action.startsWith("rob cloth") ? "cloth" : "card";
          return (
            <Button key={action} class="button pick" data-loot={kind} onClick={() => act(action)}>
              {kind === "cloth" ? <Emblem name="cloth" /> : <CardBack pile="goods" />}
              <span>
                {t(`loot.${kind}`)} <span class="unseen">{nameOf(seat)}</span>
                <small>{t(`loot.${kind}.held`, facts)}</small>
              </span>
            </Button>
          );
        })}
      </li>
    );
  });
  return (
    <Panel class="tray" title={t("ask.pick_loot.mine")}>
      <ul class="loot">{rows}</ul>
    </Panel>
  );
}
