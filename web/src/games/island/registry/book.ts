import type { BookPart, Links } from "../../book";
import { listed } from "./parts";

export const SCENARIO_BOOKS = listed(
  import.meta.glob<BookPart>("../scenarios/*/book.tsx", { eager: true, import: "book" }),
).map(([, part]) => part);

export const SCENARIO_LINKS = Object.fromEntries(
  listed(import.meta.glob<Links>("../scenarios/*/links.json", { eager: true, import: "default" })),
);
