import { t, textOr } from "../../shared/text";
import { absence } from "../../table/people/presence";
import { type Play, say } from "./play";

/** What is said of a player beside their cards. */
export function standingOf({ view, table, seat: me, choices, nameOf }: Play, seat: number) {
  const away = absence(table, seat);
  const bot = table.seats[seat]?.bot;
  const note = away ? t(away) : seat === me && t("players.you");
  const who = [nameOf(seat), bot && textOr(`bot.${bot}`, bot), note].filter(Boolean).join(", ");
  return {
    active: view.waiting_for.includes(seat) || view.winners.includes(seat),
    /** Whether I can take a card from them. */
    open: choices.some(({ picks }) => picks.some(({ target }) => target === String(seat))),
    away: Boolean(away),
    note,
    spoken: `${who}: ${say("standing", { ...view.players[seat] })}`,
  };
}
