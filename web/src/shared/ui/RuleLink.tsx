import type { AnchorHTMLAttributes } from "preact";
import { openRules, type RuleAddress, rulePath } from "../rules";
import { t } from "../text";
import { Icon } from "./Icon";

interface Props extends Omit<AnchorHTMLAttributes<HTMLAnchorElement>, "href" | "role" | "onClick"> {
  to: RuleAddress;
  /** In place of simply opening the book there. */
  onOpen?(): void;
}

/** Opens the rulebook over this page. Its own address names no table, so it can be passed on. */
export function RuleLink({ to, onOpen = () => openRules(to), children, ...rest }: Props) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onOpen();
  }
  return (
    <a href={rulePath(to)} class="rule-link" onClick={follow} {...rest}>
      {children ?? [<Icon key="icon" name="book" />, t("rulebook.rule")]}
    </a>
  );
}
