import { text as device } from "./device";
import { text as frame } from "./frame";
import { text as lobby } from "./lobby";
import { text as names } from "./names";
import { text as people } from "./people";
import { text as review } from "./review";
import { text as room } from "./room";
import { text as rulebook } from "./rulebook";
import { text as seats } from "./seats";
import { text as slow } from "./slow";
import { text as table } from "./table";

export const text = {
  ...device,
  ...frame,
  ...lobby,
  ...names,
  ...people,
  ...review,
  ...room,
  ...rulebook,
  ...seats,
  ...slow,
  ...table,
};

declare global {
  interface EnglishText {
    shared: typeof text;
  }
}
