import "./laying.css";
import "./player.css";
import type { BuildingCard, Tableau } from "../../protocol";
import { CardBack } from "../../shared/art";
import { countOf } from "../../shared/cards";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import { Avatar, seatStyle } from "../../shared/ui/Seat";
import { Spoken } from "../../shared/ui/Spoken";
import { BotLevel } from "../../table/people/BotLevel";
import { BuildingScene } from "./art/building-cards";
import { isTwoSided, Worth } from "./Cards";
import { say, usePlay } from "./play";
import { standingOf } from "./standing";

/** How the card at that place in a row lies. */
export const lie = (player: Tableau, name: string, place: number) => ({
  back: isTwoSided(name) && place % 2 === 1,
  safe: place < countOf(player.protected, name),
});

function Laid({ seat, item, place }: { seat: number; item: BuildingCard; place: number }) {
  const { view, read } = usePlay();
  const { name } = item;
  const { back, safe } = lie(view.players[seat] as Tableau, name, place);
  const side = isTwoSided(name) ? (back ? "B" : "A") : "none";
  const label = say("laid", { name: say(`name.${name}`), side, safe });
  return (
    <button
      type="button"
      class="cg-laid"
      data-card={name}
      data-spent={seat === view.active && view.used.includes(name)}
      title={label}
      onClick={() => read({ kind: "card", name, owner: seat, place })}
    >
      <Spoken text={label}>
        <span class="cg-mini" data-expansion={item.expansion}>
          <BuildingScene name={name} back={back} />
          <Worth item={item} back={back} />
          {safe && <i class="cg-shield" />}
          {isTwoSided(name) && <small>{side}</small>}
        </span>
      </Spoken>
    </button>
  );
}

/** The cards in front of a player: roads and knights, then what they have built. */
export function Laying({ seat }: { seat: number }) {
  const { view, layout } = usePlay();
  const { cards } = view.players[seat] as Tableau;
  const rows = [true, false].map((twoSided) =>
    layout.items
      .filter(({ name }) => isTwoSided(name) === twoSided)
      .flatMap((item) =>
        [...Array(countOf(cards, item.name)).keys()].map((place) => (
          <Laid key={`${item.name} ${place}`} seat={seat} item={item} place={place} />
        )),
      ),
  );
  return (
    <div class="cg-laying">
      {rows.map((row, n) => (
        <div key={n} style={{ "--cards": row.length }}>
          {row}
        </div>
      ))}
    </div>
  );
}

export function Player({ seat }: { seat: number }) {
  const play = usePlay();
  const { view, layout, table, nameOf, read } = play;
  const player = view.players[seat] as Tableau;
  const { bot, stand_in } = table.seats[seat] ?? {};
  const { active, open, away, note, spoken } = standingOf(play, seat);
  return (
    <section
      class="cg-player"
      style={seatStyle(seat)}
      aria-label={nameOf(seat)}
      data-anchor={`seat:${seat}`}
      data-active={active}
    >
      <button
        type="button"
        class="cg-plate cg-opener"
        aria-haspopup="dialog"
        onClick={() => read({ kind: "player", seat })}
      >
        <Spoken text={spoken}>
          <Avatar seat={seat} bot={Boolean(bot || stand_in)} />
          <span class="cg-who">
            <bdi>{nameOf(seat)}</bdi>
            <BotLevel seat={seat} />
            {note && !away && <small class="cg-note">{note}</small>}
          </span>
          <b key={player.points} class="cg-points">
            {player.points}
          </b>
          <span class="cg-counts">
            <span title={t("counter.hand")} data-over={player.hand_size > layout.hand_limit}>
              <CardBack pile="goods" />
              {player.hand_size}
            </span>
            <span title={say("exchanges")}>
              <Icon name="swap" />
              {player.exchanges}
            </span>
            <span title={say("draws")}>+{player.draws}</span>
          </span>
          <span class="cg-tags">
            {away && <b class="cg-away">{note}</b>}
            {open && <b class="cg-invite">{say("player.trade")}</b>}
          </span>
        </Spoken>
      </button>
      <Laying seat={seat} />
    </section>
  );
}
