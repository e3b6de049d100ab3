import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { EditorParts, MapDraft } from "../protocol";
import type { Brush } from "./model/brushes";
import { type Path, withValue } from "./model/data";
import type { Design } from "./model/design";

/** What every part of the editor works with. */
export const newEditor = (design: Design, parts: EditorParts) => ({
  design,
  parts,
  brush: signal<Brush>({ tool: "land", terrain: "forest" }),
  /** One deal, which is shown in place of the draft until the next change. */
  sample: signal<{ of: MapDraft; dealt: MapDraft } | null>(null),
  /** By corner: what a playtest found it to add to the chance of winning. */
  heat: signal<Record<string, number>>({}),
  /** The places of a finding that has been tapped. */
  pointed: signal<string[]>([]),
  set: (path: Path, value: unknown) =>
    design.change(withValue(design.draft, path, value), path.join()),
});

export type Editor = ReturnType<typeof newEditor>;
export const CurrentEditor = createContext<Editor | null>(null);
export const useEditor = () => useContext(CurrentEditor) as Editor;
