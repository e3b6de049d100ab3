import { useState } from "preact/hooks";
import { createTable, fetchCatalogue } from "../shared/net/api";
import { myName } from "../shared/net/storage";
import { t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { notify } from "../shared/ui/Notice";
import { Dialog } from "../shared/ui/Panel";
import { currentDraft } from "./draft";
import { loadFaults, refusalText } from "./faults";
import { NameField } from "./NameField";
import { gamesFor, gamesWithMap, settle } from "./rules";
import { FRIEND, type Occupant, sitDown, tableRequest } from "./seatPlan";

/** Makes a table with the last one's rules, and the same in every other seat. Resolves to any refusal. */
export async function openTable(occupant: Occupant) {
  const { value, refusal } = await fetchCatalogue();
  if (!value) return refusal;
  const draft = currentDraft();
  const games = draft.map ? gamesWithMap(value.games, draft.map) : value.games;
  const settled = settle(gamesFor(games, 2), draft);
  const occupants = [null, ...Array(settled.players - 1).fill(occupant)];
  const plan = { ...draft, occupants, screen: false };
  return sitDown(await createTable(tableRequest(value.games, settled, plan)), plan);
}

/** One tap leads to a waiting room, where all else can be chosen. A first visit asks for a name. */
export function PlayWithFriends() {
  const [asking, setAsking] = useState(false);
  const [sending, setSending] = useState(false);

  async function open(event?: Event) {
    event?.preventDefault();
    setAsking(false);
    setSending(true);
    const refusal = await openTable(FRIEND);
    if (refusal) await loadFaults().then(() => notify(refusalText(refusal)));
    setSending(false);
  }

  return (
    <>
      <Button
        class="button primary large"
        disabled={sending}
        onClick={() => (myName.get().trim() ? open() : setAsking(true))}
      >
        {t("room.with_friends")}
      </Button>
      {asking && (
        <Dialog title={t("room.with_friends")} onClose={() => setAsking(false)}>
          <form class="stack" onSubmit={open}>
            <NameField fallback={t("lobby.default_name")} focused />
            <button type="submit" class="button primary large">
              {t("room.get_link")}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
