import "./ui/theme.css";
import "./ui/controls.css";
import { render } from "preact";
import { ArtDefs, DEEP_SEA } from "./art";
import { Lobby } from "./lobby/Lobby";
import { tableInPath } from "./router";
import { TablePage } from "./table/TablePage";
import { Notice } from "./ui/Notice";

function App() {
  const table = tableInPath.value;
  return (
    <>
      <ArtDefs />
      {table ? <TablePage key={table} id={table} /> : <Lobby />}
      <Notice />
    </>
  );
}

document.documentElement.style.setProperty("--sea", DEEP_SEA);
render(<App />, document.getElementById("app") as HTMLElement);
