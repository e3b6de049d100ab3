import { autoAnswer } from "../shared/net/storage";
import { route, tablePath } from "../shared/router";
import { t } from "../shared/text";
import { Dialog } from "../shared/ui/Panel";
import { Preferences } from "../shared/ui/Preferences";
import { Switch } from "../shared/ui/Switch";
import { useTable } from "./context";
import { DeleteTable } from "./people/DeleteTable";
import { LastingOrders } from "./people/LastingOrders";
import { PacePicker } from "./people/PacePicker";
import { MySeat, People } from "./people/People";
import { isRunning } from "./people/presence";
import { TimerPicker } from "./people/TimerPicker";
import { VerifyCommand } from "./results/VerifyCommand";
import { ScreenLink, ShareLink } from "./ShareLink";
import { LostSeat } from "./seats/LostSeat";
import { TableRules } from "./TableRules";
import { playsAlone } from "./useAutoAnswer";
import { WayBack } from "./WayBack";

function HostSettings() {
  const { table, session } = useTable();
  return (
    <>
      {table.seats.some(({ bot, stand_in }) => bot || stand_in) && (
        <PacePicker
          value={table.pace}
          onChange={(pace) => session.send({ type: "set_pace", pace })}
        />
      )}
      <People />
      <TimerPicker
        value={table.timer}
        onChange={(timer) => session.send({ type: "set_timer", timer })}
        bank={table.bank}
        onBank={(bank) => session.send({ type: "set_bank", bank })}
      />
    </>
  );
}

export function Settings({ onClose }: { onClose(): void }) {
  const { table, seat, view, session } = useTable();
  const playing = seat !== null && isRunning(table);
  return (
    <Dialog title={t("menu.title")} onClose={onClose}>
      <TableRules table={table} />
      {playing && <LastingOrders />}
      {playing && <MySeat seat={seat} onDone={onClose} />}
      {playing && seat === table.host && <HostSettings />}
      {playing && view.family === "island" && playsAlone(table) && (
        <Switch
          label={t("menu.auto_answer")}
          help={t("menu.auto_answer.help")}
          on={autoAnswer.get()}
          onChange={autoAnswer.set}
        />
      )}
      <Preferences />
      <ShareLink path={tablePath(table.id)} label={t("gather.link")} />
      {isRunning(table) && table.commitment && (
        <small class="fingerprint">
          {t("proof.pledged")} <code>{table.commitment}</code>
        </small>
      )}
      {playing && <VerifyCommand table={table.id} />}
      <div class="buttons">
        {isRunning(table) && <ScreenLink table={table.id} />}
        {!route.value.side && <LostSeat table={table} onAsked={onClose} />}
        <DeleteTable session={session} table={table} seat={seat} />
        <WayBack table={table} />
      </div>
    </Dialog>
  );
}
