import type { ButtonHTMLAttributes } from "preact";
import { notify } from "./Notice";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick"> {
  /** Why it cannot be used now. Unlike a disabled button, it stays focusable and says so on tap. */
  closed?: string | null;
  onClick?(): void;
}

export function Button({ closed, onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      class="button"
      title={closed ?? undefined}
      aria-disabled={Boolean(closed)}
      onClick={() => (closed ? notify(closed) : onClick?.())}
      {...rest}
    />
  );
}
