import { useEffect, useState } from "preact/hooks";
import type { ClubStanding, MemberRecord } from "../protocol";
import type { Answer } from "../shared/net/api";
import { t } from "../shared/text";
import { Dialog } from "../shared/ui/Panel";
import { Refusal } from "../shared/ui/Refusal";
import { type AtClub, memberName } from "./context";
import { FoundersTools, OwnTools } from "./MemberTools";
import { ResultList } from "./ResultList";
import { fetchMember } from "./routes";
import { FigureHeads, Figures } from "./Standings";

function ByGame({ standings }: { standings: ClubStanding[] }) {
  if (standings.length === 0) return <p>{t("member.no_games")}</p>;
  return (
    <table class="figures">
      <thead>
        <tr>
          <th scope="col">{t("lobby.game")}</th>
          <FigureHeads />
        </tr>
      </thead>
      <tbody>
        {standings.map((standing) => (
          <tr key={standing.game}>
            <th scope="row">{t(`game.${standing.game}`)}</th>
            <Figures standing={standing} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Rivals({ record: { rivals, members } }: { record: MemberRecord }) {
  if (rivals.length === 0) return null;
  return (
    <table class="figures rivals">
      <thead>
        <tr>
          <th scope="col">{t("member.against")}</th>
          <th scope="col">{t("member.ahead")}</th>
          <td />
          <th scope="col">{t("member.behind")}</th>
        </tr>
      </thead>
      <tbody>
        {rivals.map(({ member, ahead, behind }) => (
          <tr key={member}>
            <th scope="row">
              <bdi>{memberName(members, member)}</bdi>
            </th>
            <td>{ahead}</td>
            <td>
              <span class="balance">
                <i style={{ flexGrow: ahead }} />
                <i style={{ flexGrow: behind }} />
              </span>
            </td>
            <td>{behind}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props extends AtClub {
  number: number;
  onClose(): void;
}

/** A member's record, and what they or the founder can do about their membership. */
export function MemberCard({ number, onClose, ...at }: Props) {
  const { club } = at;
  const [answer, setAnswer] = useState<Answer<MemberRecord> | null>(null);
  const load = (skip: number) => fetchMember(club.id, number, skip);
  useEffect(() => void load(0).then(setAnswer), [club.games]);
  if (!answer) return null;
  const record = answer.value;
  return (
    <Dialog title={<bdi>{memberName(club.members, number)}</bdi>} onClose={onClose}>
      <ByGame standings={club.standings.filter(({ member }) => member === number)} />
      <Refusal reason={answer.refusal} />
      {record && <Rivals record={record} />}
      {record && record.results.length > 0 && <ResultList first={record} me={number} load={load} />}
      {number === club.me && <OwnTools {...at} />}
      {number !== club.me && club.me === club.founder && (
        <FoundersTools {...at} number={number} onDone={onClose} />
      )}
    </Dialog>
  );
}
