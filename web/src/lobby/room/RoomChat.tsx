import "../../table/log/log-panel.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import { Panel } from "../../shared/ui/Panel";
import { ChatForm, Said } from "../../table/log/Chat";
import type { Room } from "./room";

const chatLog = () => document.querySelector(".room-chat .log") as Element;

export function RoomChat({ room: { state, table, session, me } }: { room: Room }) {
  return (
    <Panel title={t("room.chat")} class="room-chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div class="log" tabIndex={0}>
        <div role="log">
          {state.chat.map((line, index) => (
            <Said key={index} table={table} line={line} />
          ))}
        </div>
        {state.chat.length === 0 && <small>{t("room.chat.empty")}</small>}
      </div>
      {me !== null && <ChatForm session={session} />}
    </Panel>
  );
}

/** It leads to the chat, and counts what was said while that was out of sight. */
export function ChatButton({ room: { state } }: { room: Room }) {
  const [inSight, setInSight] = useState(false);
  useEffect(() => {
    // The foot of the screen is under the bar that holds this button.
    const watcher = new IntersectionObserver(
      (seen) => setInSight((seen.at(-1)?.intersectionRatio ?? 0) >= 0.9),
      { threshold: 0.9, rootMargin: "0px 0px -70px" },
    );
    watcher.observe(chatLog());
    return () => watcher.disconnect();
  }, []);
  const read = useRef(0);
  if (inSight) read.current = state.chat.length;
  const unread = state.chat.slice(read.current).filter(({ seat }) => seat !== state.seat).length;
  return (
    <button
      type="button"
      class="button to-chat"
      aria-label={
        unread ? `${t("room.chat")}: ${t("log.unread", { count: unread })}` : t("room.chat")
      }
      onClick={() => chatLog().scrollIntoView({ block: "center" })}
    >
      <Icon name="chat" />
      {unread > 0 && <b class="badge">{unread}</b>}
    </button>
  );
}
