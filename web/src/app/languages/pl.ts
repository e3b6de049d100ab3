import { text as club } from "../../club/text/pl";
import { text as cards } from "../../games/cards/text/pl";
import { text as dice } from "../../games/dice/text/pl";
import { text as scenarios } from "../../games/island/registry/text/pl";
import { text as island } from "../../games/island/text/pl";
import type { Messages } from "../../shared/text";
import { text as shared } from "../../shared/text/pl";
import { text as person } from "../../table/person/text/pl";
import { text as tunnel } from "../../table/tunnel/text/pl";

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
