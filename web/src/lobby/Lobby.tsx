import { reasonText, t } from "../text";
import { Button } from "../ui/Button";
import { useCatalogue } from "../ui/hooks";
import { Panel } from "../ui/Panel";
import { NewTableForm } from "./NewTableForm";
import { PasswordField } from "./PasswordField";
import { Shore } from "./Shore";
import { Welcome } from "./Welcome";
import { YourTables } from "./YourTables";

export function Lobby() {
  const catalogue = useCatalogue();
  return (
    <Shore>
      {catalogue?.value?.needs_password && (
        <Panel title={t("lobby.guarded")}>
          <PasswordField />
        </Panel>
      )}
      <Welcome />
      <YourTables />
      {catalogue?.value && (
        <Panel title={t("lobby.new_table")}>
          <NewTableForm catalogue={catalogue.value} />
        </Panel>
      )}
      {catalogue?.refusal && (
        <Panel title={reasonText(catalogue.refusal)}>
          <Button onClick={() => location.reload()}>{t("lobby.retry")}</Button>
        </Panel>
      )}
    </Shore>
  );
}
