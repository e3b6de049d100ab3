import { useState } from "preact/hooks";
import { PasswordField } from "../lobby/PasswordField";
import { myName } from "../shared/net/storage";
import { clubPath } from "../shared/router";
import { t } from "../shared/text";
import { useCatalogue } from "../shared/ui/hooks";
import { Panel } from "../shared/ui/Panel";
import { Refusal } from "../shared/ui/Refusal";
import { MemberName, TextField } from "./fields";
import { foundClub } from "./routes";
import { useSubmit } from "./useSubmit";

const MAX_CLUB_NAME = 40;

export function FoundClub() {
  const catalogue = useCatalogue()?.value;
  const [name, setName] = useState("");
  const { sending, refusal, submit } = useSubmit(
    () => foundClub({ name, founder: myName.get() }),
    // Going back from the club must not lead to a form that would found it again.
    (club) => location.replace(clubPath(club.id)),
  );
  const isBarred = catalogue && !catalogue.may_found;
  return (
    <Panel title={t("person.found")} class="club">
      <p>{t("club.found.help")}</p>
      {isBarred ? (
        <p class="refusal">{t("club.found.barred")}</p>
      ) : (
        <form class="stack" onSubmit={submit}>
          <TextField label={t("club.name")} most={MAX_CLUB_NAME} value={name} onChange={setName} />
          <MemberName value={myName.get()} onChange={myName.set} />
          <PasswordField demanded={refusal?.key.endsWith("password")} />
          <Refusal reason={refusal} />
          <button type="submit" class="button primary large" disabled={sending}>
            {t("club.found")}
          </button>
        </form>
      )}
    </Panel>
  );
}
