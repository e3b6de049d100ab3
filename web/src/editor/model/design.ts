/** One map while it is open: its history, and keeping it checked and saved. */
import { computed, signal } from "@preact/signals";
import { refusalText } from "../../lobby/faults";
import type { MapDraft, MapEdit, RouteRefusal, WrittenMap } from "../../protocol";
import { isPassing } from "../../shared/net/me";
import { type HeldMap, unsavedMaps } from "../../shared/net/storage";
import { newToken } from "../../shared/net/tickets";
import { mapPath } from "../../shared/router";
import { t } from "../../shared/text";
import { notify } from "../../shared/ui/Notice";
import { saveMap, writeMap } from "../routes";

const PAUSE_MS = 400;
const RETRY_MS = 4000;
const MOST_UNDONE = 200;

const forgetUnsaved = (id: string) => unsavedMaps.update(({ [id]: _, ...others }) => others);

/** Returns the id of the new map. */
export function beginMap(edit: MapEdit) {
  const id = newToken();
  unsavedMaps.update((all) => ({ ...all, [id]: { edit, replaces: null, stamp: newToken() } }));
  return id;
}

export class Design {
  readonly edit;
  readonly id;
  /** Someone else's map becomes a copy of one's own at the first change. */
  readonly isMine;
  readonly past = signal<MapEdit[]>([]);
  readonly future = signal<MapEdit[]>([]);
  /** The server's latest answer, and the edit that it was about. */
  readonly written = signal<(WrittenMap & { edit: MapEdit }) | null>(null);
  readonly trouble = signal<string | null>(null);
  readonly isChecked = computed(() => this.written.value?.edit === this.edit.value);
  readonly isSaved = computed(() => this.saved.value === this.edit.value);
  private readonly saved;
  private held: HeldMap;
  private topic?: string;
  private timer?: ReturnType<typeof setTimeout>;
  private isBusy = false;
  private isDeleted = false;
  private isLeft = false;

  constructor(id: string, held: HeldMap, isMine: boolean) {
    this.held = held;
    this.id = signal(id);
    this.edit = signal(held.edit);
    this.isMine = signal(isMine);
    this.saved = signal(id in unsavedMaps.get() ? null : held.edit);
    this.sync();
  }

  get draft() {
    return this.edit.value.draft;
  }

  /** Changes in a row on one `topic`, such as the letters of a name, are undone together. */
  change(draft: MapDraft, topic?: string) {
    if (draft !== this.draft) this.replace({ ...this.edit.value, draft }, topic);
  }

  replace(edit: MapEdit, topic?: string) {
    if (!topic || topic !== this.topic) {
      this.past.value = [...this.past.value.slice(-MOST_UNDONE), this.edit.value];
    }
    this.future.value = [];
    this.show(edit, topic);
  }

  undo = () => this.step(this.past, this.future);
  redo = () => this.step(this.future, this.past);

  private step(from: Design["past"], to: Design["past"]) {
    const edit = from.value.at(-1);
    if (!edit) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.edit.value];
    this.show(edit);
  }

  /** Goes on as a new map of one's own. */
  copy() {
    const isOnShow = location.pathname === mapPath(this.id.value);
    forgetUnsaved(this.id.value);
    this.id.value = beginMap(this.edit.value);
    this.held = unsavedMaps.get()[this.id.value] as HeldMap;
    this.isMine.value = true;
    this.saved.value = null;
    if (isOnShow) history.replaceState(null, "", mapPath(this.id.value));
    this.later(0);
  }

  /** A save that is due still goes out. If it fails, whoever opens the map next tries again. */
  leave() {
    this.isLeft = true;
  }

  /** For a map that is deleted, which a late save would bring back. */
  drop() {
    this.isDeleted = true;
    forgetUnsaved(this.id.value);
  }

  private show(edit: MapEdit, topic?: string) {
    this.topic = topic;
    this.edit.value = edit;
    if (!this.isMine.value) return this.copy();
    this.hold();
    this.later(PAUSE_MS);
  }

  private later(ms: number) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sync(), ms);
  }

  private async sync() {
    if (this.isBusy) return this.later(PAUSE_MS);
    this.isBusy = true;
    const refusal = await this.send(this.edit.value);
    this.isBusy = false;
    this.trouble.value = refusal ? refusalText(refusal) : null;
    if (refusal && isPassing(refusal) && !this.isLeft) this.later(RETRY_MS);
  }

  private async send(edit: MapEdit): Promise<RouteRefusal | undefined> {
    const { value, refusal } = await writeMap(edit);
    if (!value) return refusal;
    this.written.value = { ...value, edit };
    if (this.isDeleted) return;
    if (this.saved.value === edit) return this.hold();
    // Until it answers, nobody knows which edit the server has.
    this.saved.value = null;
    const [id, { stamp, replaces }] = [this.id.value, this.held];
    const answer = await saveMap(id, { text: value.text, stamp, replaces });
    if (id !== this.id.value || this.isDeleted) return;
    if (["map_changed", "not_your_map"].includes(answer.refusal?.key ?? "")) {
      notify(t("editor.forked"));
      return void this.copy();
    }
    if (answer.refusal) return answer.refusal;
    this.saved.value = edit;
    this.held = { edit, replaces: stamp, stamp: newToken() };
    this.hold();
  }

  /** Keeps in the browser whatever the server lacks. */
  private hold(): undefined {
    const [id, edit] = [this.id.value, this.edit.value];
    if (this.saved.value === edit) forgetUnsaved(id);
    else unsavedMaps.update((all) => ({ ...all, [id]: { ...this.held, edit } }));
  }
}
