import { t } from "../text";
import { Avatar } from "../ui/Seat";
import { Segments } from "../ui/Segments";
import { type Company, guestName, type Sitter } from "./company";
import { MAX_NAME } from "./NameField";
import { botName, botsInOrder } from "./setup";

interface Props {
  company: Company;
  bots: string[];
  onChange(seat: number, sitter: Sitter): void;
}

function Here({
  seat,
  sitter,
  onChange,
}: { seat: number; sitter: Sitter } & Pick<Props, "onChange">) {
  const { here } = sitter;
  return (
    <div class="here">
      <label>
        <input
          type="checkbox"
          checked={here !== undefined}
          onChange={() => onChange(seat, { bot: null, here: here === undefined ? "" : undefined })}
        />
        {t("lobby.here")}
      </label>
      {here !== undefined && (
        <input
          type="text"
          aria-label={t("lobby.here.name", { number: seat + 1 })}
          maxLength={MAX_NAME}
          placeholder={guestName(seat)}
          value={here}
          onInput={({ currentTarget }) => onChange(seat, { bot: null, here: currentTarget.value })}
        />
      )}
    </div>
  );
}

/** A row for each seat but mine. */
export function Sitters({ company: { sitters, screen }, bots, onChange }: Props) {
  return (
    <ul class="seats">
      {sitters.map(
        (sitter, seat) =>
          sitter && (
            <li key={seat}>
              <Avatar seat={seat} bot={sitter.bot !== null} />
              <Segments
                label={t("lobby.seat", { number: seat + 1 })}
                values={[null, ...botsInOrder(bots)]}
                value={sitter.bot}
                text={(bot) => (bot ? botName(bot) : t("lobby.friend"))}
                onChange={(bot) => onChange(seat, { bot })}
              />
              {sitter.bot === null && !screen && <Here {...{ seat, sitter, onChange }} />}
            </li>
          ),
      )}
    </ul>
  );
}
