import { reasonText, t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { useCatalogue } from "../shared/ui/hooks";
import { lazy } from "../shared/ui/lazy";
import { Panel } from "../shared/ui/Panel";
import { LobbyFrame } from "./LobbyFrame";
import { NewTableForm } from "./NewTableForm";
import { PasswordField } from "./PasswordField";
import { Welcome } from "./Welcome";
import { Yours } from "./Yours";

const Guest = lazy(async () => (await import("./Guest")).Guest);

export function Lobby() {
  const catalogue = useCatalogue();
  const isGuest = catalogue?.value?.may_create === false;
  return (
    <LobbyFrame>
      {catalogue?.value?.needs_password && (
        <Panel title={t("lobby.guarded")}>
          <PasswordField />
        </Panel>
      )}
      {!isGuest && <Welcome />}
      <Yours
        mayFound={Boolean(catalogue?.value?.may_found)}
        mayDesign={Boolean(catalogue?.value?.may_create)}
      />
      {isGuest && <Guest />}
      {catalogue?.value && !isGuest && (
        <Panel title={t("lobby.new_table")}>
          <NewTableForm catalogue={catalogue.value} />
        </Panel>
      )}
      {catalogue?.refusal && (
        <Panel title={reasonText(catalogue.refusal)}>
          <Button onClick={() => location.reload()}>{t("lobby.retry")}</Button>
        </Panel>
      )}
    </LobbyFrame>
  );
}
