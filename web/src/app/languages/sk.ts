import { text as club } from "../../club/text/sk";
import { text as cards } from "../../games/cards/text/sk";
import { text as dice } from "../../games/dice/text/sk";
import { text as scenarios } from "../../games/island/registry/text/sk";
import { text as island } from "../../games/island/text/sk";
import type { Messages } from "../../shared/text";
import { text as shared } from "../../shared/text/sk";
import { text as person } from "../../table/person/text/sk";
import { text as tunnel } from "../../table/tunnel/text/sk";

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
