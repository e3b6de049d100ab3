import type { ButtonHTMLAttributes } from "preact";
import type { RuleAddress } from "../rules";
import { notify } from "./Notice";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick"> {
  /** Why it cannot be used now. Unlike a disabled button, it stays focusable and says so on tap. */
  closed?: string | null;
  /** The rule by which it is closed. */
  rule?: RuleAddress;
  onClick?(): void;
}

export function Button({ closed, rule, onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      class="button"
      title={closed ?? undefined}
      aria-disabled={Boolean(closed)}
      onClick={() => (closed ? notify(closed, rule) : onClick?.())}
      {...rest}
    />
  );
}
