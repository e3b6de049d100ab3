import "./supply.css";
import type { BuildingCard } from "../../protocol";
import { total } from "../../shared/cards";
import { cardsText, rich } from "../../shared/text";
import { seatStyle } from "../../shared/ui/Seat";
import { Spoken } from "../../shared/ui/Spoken";
import { Face } from "./Cards";
import { say, usePlay } from "./play";

function Pool({ item }: { item: BuildingCard }) {
  const { view, seat, choice, read, nameOf } = usePlay();
  const { name, cost } = item;
  const left = view.pools[name];
  const victim = view.players[seat ?? view.active]?.takes_from[name];
  const cheapest = choice(name)?.picks[0]?.give;
  const dear = cheapest && total(cheapest) > total(cost);
  const from = victim !== undefined && say("pool.from", { name: nameOf(victim) });
  const label = [
    say("pool.label", { name: say(`name.${name}`), cost: cardsText(cost) }),
    left !== undefined && say("pool.left", { count: left }),
    from,
    cheapest && say("pool.open"),
  ];
  return (
    <button
      type="button"
      class="cg-pool"
      aria-haspopup="dialog"
      data-choice={name}
      data-anchor={`pool:${name}`}
      data-open={cheapest ? (dear ? "dear" : "plain") : undefined}
      data-gone={left === 0 && !from}
      onClick={() => read({ kind: "card", name })}
    >
      <Spoken text={label.filter(Boolean).join(". ")}>
        <Face item={item}>
          <span class="cg-ribbons">
            {victim !== undefined && (
              <b style={seatStyle(victim)}>
                {rich("card_game.pool.from", { name: <bdi>{nameOf(victim)}</bdi> })}
              </b>
            )}
            {cheapest && <b>{say(dear ? "pool.dear" : "pool.build")}</b>}
          </span>
        </Face>
        {left !== undefined && <b class="badge">×{left}</b>}
      </Spoken>
    </button>
  );
}

/** The cards that can be built. */
export function Supply() {
  const { items } = usePlay().layout;
  return (
    <section class="cg-supply" aria-label={say("supply")}>
      {items.map((item) => (
        <Pool key={item.name} item={item} />
      ))}
    </section>
  );
}
