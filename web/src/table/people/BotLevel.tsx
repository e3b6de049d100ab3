import "./bot-level.css";
import { t, textOr } from "../../shared/text";
import { useTable } from "../context";

const LEVELS = ["easy", "normal", "expert"];

/** How strong a seat's bot is: as rising bars, and as a word where there is room for one. */
export function BotLevel({ seat }: { seat: number }) {
  const bot = useTable().table.seats[seat]?.level;
  if (!bot) return null;
  const level = textOr(`bot.${bot}`, bot);
  return (
    <small class="bot-level" role="img" aria-label={t("frame.bot_level", { level })} title={level}>
      <span class="bot-bars">
        {LEVELS.map((name, index) => (
          <i key={name} data-reached={index <= LEVELS.indexOf(bot)} />
        ))}
      </span>
      <bdi>{level}</bdi>
    </small>
  );
}
