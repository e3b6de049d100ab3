import "./ui/theme.css";
import "./ui/controls.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { ArtDefs } from "./art";
import { Lobby } from "./lobby/Lobby";
import { theme } from "./net/storage";
import { route } from "./router";
import { TablePage } from "./table/TablePage";
import { followLanguage } from "./text/language";
import { watchKeys } from "./ui/keys";
import { later } from "./ui/later";
import { Notice } from "./ui/Notice";

const Replay = later(async () => (await import("./review/Replay")).Replay);

function Page() {
  const { table, side } = route.value;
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

followTheme();
watchKeys();
followLanguage().then(() =>
  render(
    <>
      <ArtDefs />
      <Page />
      <Notice />
    </>,
    document.getElementById("app") as HTMLElement,
  ),
);
