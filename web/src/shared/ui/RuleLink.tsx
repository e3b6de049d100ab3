import type { AnchorHTMLAttributes } from "preact";
import { about, isAbout, openRules, type RuleAddress, rulePath, tableTopics } from "../rules";
import { t } from "../text";
import { Icon } from "./Icon";

interface Props extends Omit<AnchorHTMLAttributes<HTMLAnchorElement>, "href" | "role" | "onClick"> {
  to: RuleAddress;
  /** In place of simply opening the book there. */
  onOpen?(): void;
}

/** Opens the rulebook over this page. Its address leads to the same rule away from the table. */
export function RuleLink({ to, onOpen = () => openRules(to), children, ...rest }: Props) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onOpen();
  }
  const path = rulePath(isAbout(to) ? about(to, tableTopics.value) : to);
  return (
    <a href={path} class="rule-link" onClick={follow} {...rest}>
      {children ?? [<Icon key="icon" name="book" />, t("rulebook.rule")]}
    </a>
  );
}
