import { text as club } from "../../club/text/en";
import { text as cards } from "../../games/cards/text/en";
import { text as dice } from "../../games/dice/text/en";
import { text as scenarios } from "../../games/island/registry/text/en";
import { text as island } from "../../games/island/text/en";
import type { Messages } from "../../shared/text";
import { text as shared } from "../../shared/text/en";
import { text as person } from "../../table/person/text/en";
import { text as tunnel } from "../../table/tunnel/text/en";

export const messages: Messages = {
  ...shared,
  ...person,
  ...tunnel,
  ...club,
  ...island,
  ...dice,
  ...cards,
  ...scenarios,
};
