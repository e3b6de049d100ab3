import { password } from "../shared/net/storage";
import { t } from "../shared/text";
import { useCatalogue } from "../shared/ui/hooks";

/** It is shown only on a server that asks for a password, or that has just `demanded` one. */
export function PasswordField({ demanded }: { demanded?: boolean }) {
  if (!useCatalogue()?.value?.needs_password && !demanded) return null;
  return (
    <label class="field">
      <span>{t("lobby.password")}</span>
      <input
        type="password"
        autocomplete="current-password"
        value={password.get()}
        onInput={({ currentTarget }) => password.set(currentTarget.value)}
      />
    </label>
  );
}
