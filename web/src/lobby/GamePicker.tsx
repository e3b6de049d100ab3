import "./games.css";
import type { GameInfo } from "../protocol";
import { about } from "../shared/rules";
import { OWN_MAP } from "../shared/setup";
import { t, textOr } from "../shared/text";
import { RuleLink } from "../shared/ui/RuleLink";
import { groupsOf } from "./groups";
import { GamePicture } from "./scenes";

interface TileProps {
  /** The name of its set of radio buttons. */
  among: string;
  label: string;
  /** The game that it shows, and picks. */
  game: GameInfo;
  /** How many games it stands for. */
  count?: number;
  checked: boolean;
  onChange(name: string): void;
}

const Tile = ({ among, label, game, count = 1, checked, onChange }: TileProps) => (
  <label data-count={count > 1 ? count : undefined}>
    <input
      type="radio"
      name={among}
      value={game.name}
      aria-label={label}
      checked={checked}
      onChange={() => onChange(game.name)}
    />
    <GamePicture game={game.name} />
    {label}
  </label>
);

interface Props {
  games: GameInfo[];
  game: GameInfo;
  onChange(name: string): void;
}

/** A tile for each group, which picks its first game, and below them the games of that group. */
export function GamePicker({ games, game, onChange }: Props) {
  const groups = groupsOf(games);
  const members = game.group ? games.filter(({ group }) => group === game.group) : [];
  return (
    <div class="games">
      <div role="radiogroup" aria-label={t("lobby.game")}>
        {groups.map(([first, ...others]) => (
          <Tile
            key={first.name}
            among="group"
            label={first.group ? t(`group.${first.group}`) : t(`game.${first.name}`)}
            game={first}
            count={others.length + 1}
            checked={[first, ...others].some(({ name }) => name === game.name)}
            onChange={onChange}
          />
        ))}
      </div>
      {game.group && (
        <div class="group-games" role="radiogroup" aria-label={t(`group.${game.group}`)}>
          {members.map((each) => (
            <Tile
              key={each.name}
              among="game"
              label={t(`game.${each.name}`)}
              game={each}
              checked={each.name === game.name}
              onChange={onChange}
            />
          ))}
        </div>
      )}
      <small>
        {textOr(`game.${game.name}.help`, "")}{" "}
        {game.name !== OWN_MAP && (
          <RuleLink to={about(`game.${game.name}`)}>{t("rulebook.of_game")}</RuleLink>
        )}
      </small>
      {game.reconstructed && (
        <p class="lobby-note">{t("lobby.reconstructed", { family: game.family })}</p>
      )}
    </div>
  );
}
