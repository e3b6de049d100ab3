import "./rivals.css";
import { Emblem } from "../../shared/art";
import { t, textOr } from "../../shared/text";
import { seatStyle } from "../../shared/ui/Seat";
import { Spoken } from "../../shared/ui/Spoken";
import { BotLevel } from "../../table/people/BotLevel";
import { absence } from "../../table/people/presence";
import { useDiceGame } from "./game";
import { SmallIsland } from "./Island";

const AWARDS = ["longest_road", "largest_army"];

/** Everyone's sheet in small. */
export function Rivals({ shown, onPick }: { shown: number; onPick(seat: number): void }) {
  const { view, table, over, nameOf, seat: me } = useDiceGame();
  if (view.players.length < 2) return null;
  return (
    <ul class="small-sheets" aria-label={t("players.label")}>
      {view.players.map(({ points, sources }, seat) => {
        const away = absence(table, seat);
        const { bot, stand_in } = table.seats[seat] ?? {};
        const note = away ? t(away) : seat === me && t("players.you");
        const spoken = [
          t("dice_game.sheet.show", { name: nameOf(seat), points }),
          bot && textOr(`bot.${bot}`, bot),
          note,
        ];
        return (
          <li key={seat} style={seatStyle(seat)}>
            <button
              type="button"
              class="paper"
              aria-pressed={seat === shown}
              data-active={!over && seat === view.active}
              onClick={() => onPick(seat)}
            >
              <Spoken text={spoken.filter(Boolean).join(", ")}>
                <SmallIsland seat={seat} />
                <span class="small-name" data-away={Boolean(away)}>
                  <bdi>{nameOf(seat)}</bdi>
                  {stand_in && <Emblem name="bot" />}
                  <BotLevel seat={seat} />
                  {note && <small class="small-note">{note}</small>}
                </span>
                <b>
                  {t("dice_game.points", { points })}
                  {AWARDS.filter((award) => sources[award]).map((award) => (
                    <Emblem key={award} name={award} />
                  ))}
                </b>
              </Spoken>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
