import type {
  EditorParts,
  MapDraft,
  MapEdit,
  MapFile,
  MapTrial,
  NewPlaytest,
  OpenedMap,
  Playtest,
  SaveMap,
  WrittenMap,
} from "../protocol";
import { request, send } from "../shared/net/api";

export const fetchParts = () => request<EditorParts>("editor");
export const fetchBoard = (name: string) => request<MapFile>(`editor/boards/${name}`);
export const openFile = (file: File) => request<OpenedMap>("editor/drafts", file);
export const openText = (text: string) => openFile(new File([text], ""));
export const writeMap = (edit: MapEdit) => request<WrittenMap>("editor/files", edit);
export const dealMap = (trial: MapTrial) => request<MapDraft>("editor/deals", trial);
export const testMap = (test: NewPlaytest) => request<Playtest>("editor/tests", test);
export const saveMap = (id: string, map: SaveMap) => send("PUT", `maps/${id}`, map);
export const shareMap = (id: string, club: string | null) => send("PATCH", `maps/${id}`, { club });
export const deleteMap = (id: string) => send("DELETE", `maps/${id}`);
