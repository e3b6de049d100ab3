import { text as club } from "../../club/text/cs";
import { text as cards } from "../../games/cards/text/cs";
import { text as dice } from "../../games/dice/text/cs";
import { text as scenarios } from "../../games/island/registry/text/cs";
import { text as island } from "../../games/island/text/cs";
import type { Messages } from "../../shared/text";
import { text as shared } from "../../shared/text/cs";
import { text as person } from "../../table/person/text/cs";
import { text as tunnel } from "../../table/tunnel/text/cs";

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
