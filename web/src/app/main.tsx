import "../shared/ui/theme.css";
import "../shared/ui/controls.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { Lobby } from "../lobby/Lobby";
import { Rulebook } from "../rulebook/Rulebook";
import { ArtDefs } from "../shared/art";
import { followInstallation } from "../shared/device/installed";
import { keepSubscribed } from "../shared/device/push";
import { theme } from "../shared/net/storage";
import { route } from "../shared/router";
import { bookmark, followRules } from "../shared/rules";
import { keepFocus, watchFocus } from "../shared/ui/focus";
import { guardTaps } from "../shared/ui/guard";
import { watchKeys } from "../shared/ui/keys";
import { lazy } from "../shared/ui/lazy";
import { Notice } from "../shared/ui/Notice";
import { wakeSoundOnGestures } from "../table/sounds";
import { followLanguage } from "./language";
import { TablePage } from "./TablePage";

const Replay = lazy(async () => (await import("../review/Replay")).Replay);
const ClubPage = lazy(async () => (await import("../club/ClubPage")).ClubPage);
const MePage = lazy(async () => (await import("../club/MePage")).MePage);
const EditorPage = lazy(async () => (await import("../editor/EditorPage")).EditorPage);

const OpenRulebook = () => bookmark.value && <Rulebook mark={bookmark.value} />;

function Page() {
  const { table, side, club, map, isMe } = route.value;
  if (isMe) return <MePage />;
  if (club) return <ClubPage key={club} id={club} />;
  if (map) return <EditorPage key={map} id={map} />;
  if (!table) return <Lobby />;
  if (side === "replay") return <Replay key={table} id={table} />;
  return <TablePage key={`${table} ${side}`} id={table} />;
}

function followTheme() {
  const night = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const dark = theme.get() === "auto" ? night.matches : theme.get() === "dark";
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  };
  night.addEventListener("change", apply);
  effect(apply);
}

function start(app: HTMLElement) {
  followTheme();
  followRules();
  watchKeys();
  watchFocus();
  guardTaps(keepFocus);
  wakeSoundOnGestures();
  followInstallation();
  keepSubscribed();
  followLanguage().then(() =>
    render(
      <>
        <ArtDefs />
        <Page />
        <OpenRulebook />
        <Notice />
      </>,
      app,
    ),
  );
}

// In a browser that is too old, a notice has taken its place.
const app = document.getElementById("app");
if (app) start(app);
