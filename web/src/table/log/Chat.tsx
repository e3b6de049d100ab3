import { useState } from "preact/hooks";
import type { ChatLine, TableInfo } from "../../protocol";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import { SeatName, seatStyle } from "../../shared/ui/Seat";
import type { Session } from "../session";

const MAX_CHAT = 500;

/** The seat of whoever said it, or null if they left the waiting room afterwards. */
export function speakerOf({ seats }: TableInfo, { seat, name }: ChatLine) {
  return !name || seats[seat]?.name === name ? seat : null;
}

export function Said({ table, line }: { table: TableInfo; line: ChatLine }) {
  const seat = speakerOf(table, line);
  return (
    <p class="line said" style={seatStyle(seat)}>
      <SeatName seat={seat} name={line.name ?? table.seats[line.seat]?.name ?? ""} />{" "}
      <bdi>{line.text}</bdi>
    </p>
  );
}

export function ChatForm({ session }: { session: Session }) {
  const [text, setText] = useState("");
  function say(event: Event) {
    event.preventDefault();
    if (text.trim()) session.send({ type: "say", text });
    setText("");
  }
  return (
    <form class="chat joined" onSubmit={say}>
      <input
        type="text"
        aria-label={t("chat.label")}
        placeholder={t("chat.placeholder")}
        autocomplete="off"
        enterkeyhint="send"
        maxLength={MAX_CHAT}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button type="submit" class="icon-button" aria-label={t("chat.send")}>
        <Icon name="send" />
      </button>
    </form>
  );
}
