import { text as device } from "./device";
import { text as frame } from "./frame";
import { text as lobby } from "./lobby";
import { text as names } from "./names";
import { text as people } from "./people";
import { text as reasons } from "./reasons";
import { text as review } from "./review";
import { text as room } from "./room";
import { text as rulebook } from "./rulebook";
import { text as seats } from "./seats";
import { text as slow } from "./slow";
import { text as table } from "./table";
import { text as why } from "./why";

export const text = {
  ...device,
  ...frame,
  ...lobby,
  ...names,
  ...people,
  ...reasons,
  ...review,
  ...room,
  ...rulebook,
  ...seats,
  ...slow,
  ...table,
  ...why,
};
