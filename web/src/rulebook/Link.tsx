import type { ComponentProps } from "preact";
import { openRules } from "../shared/rules";
import { RuleLink } from "../shared/ui/RuleLink";

/** A link within the book. `found` is the search whose words are to be marked there. */
export function Link({ found, ...props }: ComponentProps<typeof RuleLink> & { found?: string }) {
  return <RuleLink class={undefined} onOpen={() => openRules(props.to, found)} {...props} />;
}
