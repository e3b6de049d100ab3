import { useEffect, useRef } from "preact/hooks";
import { myName } from "../shared/net/storage";
import { t } from "../shared/text";

export const MAX_NAME = 24;

export const nameOr = (fallback: string) => myName.get().trim() || fallback;

export function NameField({ fallback, focused }: { fallback: string; focused?: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  // This comes after a dialog around it has taken the focus.
  useEffect(() => void (focused && field.current?.focus()), [focused]);
  return (
    <label class="field">
      <span>{t("lobby.name")}</span>
      <input
        ref={field}
        type="text"
        autocomplete="nickname"
        maxLength={MAX_NAME}
        placeholder={fallback}
        value={myName.get()}
        onInput={({ currentTarget }) => myName.set(currentTarget.value)}
      />
    </label>
  );
}
