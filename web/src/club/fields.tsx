import { MAX_NAME } from "../lobby/NameField";
import { t } from "../shared/text";

interface Props {
  value: string;
  onChange(value: string): void;
}

export function TextField({
  label,
  most,
  value,
  onChange,
}: Props & { label: string; most: number }) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        required
        pattern=".*\S.*"
        maxLength={most}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

export const MemberName = (props: Props) => (
  <TextField label={t("club.my_name")} most={MAX_NAME} {...props} />
);
