import "../seats/seats.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { knowsLink } from "../../shared/net/me";
import { remembered } from "../../shared/net/storage";
import { t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { Strip } from "../../shared/ui/Strip";
import { MyLink } from "../person/MyLink";

const PATIENCE_MS = 5000;
const wasTold = remembered("landnam.told_of_tunnel", false);

function News({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <Strip edge="head" class="claim" label={t("tunnel.title")}>
      <p role="status">{text}</p>
      {children}
    </Strip>
  );
}

/** True once the line has been down for longer than a passing fault would keep it. */
function useIsGone(online: boolean) {
  const [isGone, setGone] = useState(false);
  useEffect(() => {
    setGone(false);
    const timer = online ? undefined : setTimeout(() => setGone(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [online]);
  return isGone;
}

/** A page that is still open is the last place from which the personal link can be had. */
function ForGuest({ online }: { online: boolean }) {
  if (useIsGone(online)) {
    return (
      <News text={t("tunnel.gone")}>
        <MyLink primary />
      </News>
    );
  }
  if (knowsLink.get() || wasTold.get()) return null;
  return (
    <News text={t("tunnel.keep")}>
      <div class="buttons">
        <Button onClick={() => wasTold.set(true)}>{t("tunnel.not_now")}</Button>
        <MyLink primary />
      </div>
    </News>
  );
}

interface Props {
  isGuest: boolean;
  isOpen: boolean;
  isSeated: boolean;
  online: boolean;
}

/** What someone at a table should know of an address that lasts only for this run of the server. */
export function TunnelNews({ isGuest, isOpen, isSeated, online }: Props) {
  if (isGuest) return isSeated ? <ForGuest online={online} /> : null;
  return isOpen ? null : <News text={t("tunnel.closed")} />;
}
