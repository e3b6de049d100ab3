import "./details.css";
import type { Standing } from "../../../protocol";
import { PieceIcon } from "../../../shared/art";
import { keyOf, t } from "../../../shared/text";
import type { MessageKey } from "../../../shared/text/keys";
import { Dialog } from "../../../shared/ui/Panel";
import { Name } from "../../../table/Name";
import { BotLevel } from "../../../table/people/BotLevel";
import { absence } from "../../../table/people/presence";
import { useGame } from "../game";
import { allOf, lookUp, Slot } from "../slots";
import { RefusalSwitch } from "../trade/Refusal";
import { wordingOf } from "../wording";
import { countersOf, hiddenPoints } from "./counters";

interface Props {
  seat: number;
  standing: Standing;
  onClose(): void;
}

/** All that is public about a player. */
export function Details({ seat, standing, onClose }: Props) {
  const game = useGame();
  const { view, layout, table } = game;
  const away = absence(table, seat);
  const { target } = view;
  const hidden = hiddenPoints(game, seat);
  const row = (key: MessageKey, value: number) => (
    <div key={key}>
      <dt>{t(key)}</dt>
      <dd>{value}</dd>
    </div>
  );
  return (
    <Dialog
      title={
        <>
          <Name seat={seat} /> <BotLevel seat={seat} /> {away && <small>{t(away)}</small>}
        </>
      }
      onClose={onClose}
    >
      <RefusalSwitch seat={seat} />
      <h3>{t("players.of_target", { points: standing.points + hidden, target })}</h3>
      <dl class="facts">
        {Object.entries(standing.sources)
          .filter(([, points]) => points !== 0)
          .map(([source, points]) => row(keyOf(`source.${source}`), points))}
        {hidden > 0 && row("players.hidden_points", hidden)}
      </dl>
      <Slot name="PlayerDetails" seat={seat} />
      <h3>{t("players.holdings")}</h3>
      <dl class="facts">
        {countersOf(game, seat, standing).map(([name, n]) =>
          row(wordingOf(`counter.${name}`, layout), n),
        )}
        {allOf(layout, (each) => each.holdings?.(standing)).map(([label, n]) => row(label, n))}
      </dl>
      <h3>{t("players.stock")}</h3>
      <ul class="stock">
        {Object.entries(standing.stock).map(([kind, count]) => (
          <li key={kind} aria-label={t("ui.labelled", { label: t(`piece.${kind}`), value: count })}>
            {lookUp("stockIcons", kind)?.(seat) ?? <PieceIcon kind={kind} seat={seat} />} {count}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
