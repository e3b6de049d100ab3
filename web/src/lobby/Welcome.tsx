import { createTable, uploadRecord } from "../shared/net/api";
import { guidedTable } from "../shared/net/storage";
import { keepTicket } from "../shared/net/tickets";
import { go, tablePath } from "../shared/router";
import { CONTENTS } from "../shared/rules";
import { reasonText, t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { Icon } from "../shared/ui/Icon";
import { notify } from "../shared/ui/Notice";
import { RuleLink } from "../shared/ui/RuleLink";
import { loadFaults, refusalText } from "./faults";
import { PlayWithFriends } from "./PlayWithFriends";
import { requestOf, type SeatPlan, sitDown } from "./seatPlan";

const MAX_RECORD_MB = 16;
const FIRST_GAME: SeatPlan = {
  occupants: [null, { bot: "easy" }, { bot: "easy" }],
  screen: false,
  hints: true,
  timer: null,
  bank: null,
  pace: "slow",
};

async function learn() {
  const options = { board: "balanced", friendly_robber: true };
  const answer = await createTable({
    game: "base",
    options,
    ...requestOf(FIRST_GAME),
  });
  if (answer.value) guidedTable.set(answer.value.table);
  const refusal = await sitDown(answer, FIRST_GAME);
  if (refusal) notify(reasonText(refusal));
}

async function open(input: HTMLInputElement) {
  const file = input.files?.[0];
  if (!file) return;
  const answer = file.size > MAX_RECORD_MB * 2 ** 20 ? null : await uploadRecord(file);
  input.value = "";
  if (!answer) return notify(t("record.too_large", { most: MAX_RECORD_MB }));
  if (!answer.value) return loadFaults().then(() => notify(refusalText(answer.refusal)));
  keepTicket(answer.value);
  go(tablePath(answer.value.table, "replay"));
}

/** The ways in that need no set-up. */
export function Welcome() {
  return (
    <div class="buttons welcome">
      <PlayWithFriends />
      <Button onClick={learn}>{t("guide.start")}</Button>
      <RuleLink to={CONTENTS} class="button">
        <Icon name="book" />
        {t("rulebook.title")}
      </RuleLink>
      <label class="button">
        {t("record.open")}
        <input type="file" class="unseen" onChange={(event) => open(event.currentTarget)} />
      </label>
    </div>
  );
}
