import "./player-line.css";
import type { Tableau } from "../../protocol";
import { CardBack, Emblem, PieceIcon } from "../../shared/art";
import { countOf } from "../../shared/cards";
import { seatStyle } from "../../shared/ui/Seat";
import { Spoken } from "../../shared/ui/Spoken";
import { BotLevel } from "../../table/people/BotLevel";
import { BuildingScene } from "./art/building-cards";
import { isTwoSided } from "./Cards";
import { usePlay } from "./play";
import { standingOf } from "./standing";

/** A player on a small screen: as much as fits on a line, and the rest on a tap. */
export function PlayerLine({ seat }: { seat: number }) {
  const play = usePlay();
  const { view, layout, table, nameOf, read } = play;
  const player = view.players[seat] as Tableau;
  const { active, open, away, note, spoken } = standingOf(play, seat);
  const laid = layout.items.map(({ name, expansion }) => {
    const count = countOf(player.cards, name);
    if (expansion) return count > 0 && <BuildingScene key={name} name={name} />;
    return (
      <span key={name} data-none={count === 0} data-changes-hands={isTwoSided(name)}>
        <PieceIcon kind={name === "knight" ? "sentry" : name} seat={seat} />
        {count}
      </span>
    );
  });
  return (
    <section class="cg-line" style={seatStyle(seat)} aria-label={nameOf(seat)}>
      <button
        type="button"
        class="cg-opener"
        aria-haspopup="dialog"
        data-anchor={`seat:${seat}`}
        data-active={active}
        data-away={away}
        onClick={() => read({ kind: "player", seat })}
      >
        <Spoken text={spoken}>
          <span class="cg-who">
            <i class="seat-mark" />
            <bdi>{nameOf(seat)}</bdi>
            {table.seats[seat]?.stand_in && <Emblem name="bot" />}
            <BotLevel seat={seat} />
            {note && <small class="cg-note">{note}</small>}
          </span>
          <span class="cg-tallies">{laid}</span>
          <span class="cg-held" data-open={open} data-over={player.hand_size > layout.hand_limit}>
            <CardBack pile="goods" />
            {player.hand_size}
          </span>
          <b key={player.points} class="cg-points">
            {player.points}
          </b>
        </Spoken>
      </button>
    </section>
  );
}
