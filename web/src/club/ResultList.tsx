import type { Placing, Result } from "../protocol";
import { Emblem } from "../shared/art";
import type { Answer } from "../shared/net/api";
import { tablePath } from "../shared/router";
import { t } from "../shared/text";
import { whenText } from "../shared/text/dates";
import { Button } from "../shared/ui/Button";
import { usePages } from "../shared/ui/polling";
import { changeText } from "../table/person/changeText";

const FEW = 3;

type Page = { results: Result[]; has_more: boolean };

const pageOf = ({ results, has_more }: Page) => ({ items: results, hasMore: has_more });

function Place({ placing, me }: { placing: Placing; me: number }) {
  const { name, member, place, won, resigned, is_bot, score, change } = placing;
  const note = resigned ? t("players.resigned") : is_bot && t("club.bot");
  return (
    <tr data-me={member === me}>
      <th scope="row">
        <span>
          <span class="place">
            {won && <Emblem name="crown" />}
            <span class={won ? "unseen" : undefined}>{place}</span>
          </span>{" "}
          <bdi>{name || t("person.deleted")}</bdi> {note && <small>{note}</small>}
        </span>
      </th>
      <td>{t("club.points", { count: score })}</td>
      {change !== null && (
        <td class="change" data-sign={Math.sign(change)}>
          <span class="unseen">{t("standings.rating")} </span>
          {changeText(change)}
        </td>
      )}
    </tr>
  );
}

function Row({ result, me }: { result: Result; me: number }) {
  const { table, game, ended_at, rated, has_replay, placings } = result;
  return (
    <li class="result">
      <header>
        <span class="line-title">
          <b>{t(`game.${game}`)}</b>{" "}
          <small>
            {whenText(ended_at)}
            {!rated && ` · ${t("club.unrated")}`}
          </small>
        </span>
        {has_replay && (
          <a class="button" href={tablePath(table, "replay")}>
            {t("replay.title")}
          </a>
        )}
      </header>
      <table class="figures">
        <tbody>
          {[...placings.entries()]
            .sort(([, a], [, b]) => a.place - b.place)
            .map(([seat, placing]) => (
              <Place key={seat} placing={placing} me={me} />
            ))}
        </tbody>
      </table>
    </li>
  );
}

interface Props {
  first: Page;
  /** The member whose places stand out. */
  me: number;
  load(skip: number): Promise<Answer<Page>>;
}

export function ResultList({ first, me, load }: Props) {
  async function older(skip: number) {
    const { value, refusal } = await load(skip);
    return value ? { value: pageOf(value) } : { refusal };
  }
  const { items, more } = usePages(pageOf(first), FEW, ({ table }) => table, older);
  return (
    <>
      <ul class="result-list">
        {items.map((result) => (
          <Row key={result.table} result={result} me={me} />
        ))}
      </ul>
      {more && <Button onClick={more}>{t("tables.more")}</Button>}
    </>
  );
}
