import "./guide.css";
import { guidedTable } from "../../../shared/net/storage";
import { t } from "../../../shared/text";
import { Button } from "../../../shared/ui/Button";
import { IconButton } from "../../../shared/ui/Icon";
import { Strip } from "../../../shared/ui/Strip";
import { askForHint, mayHint } from "../../../table/Hint";
import { useGame } from "../game";
import { tipFor } from "./tips";

export function Guide() {
  const game = useGame();
  if (guidedTable.get() !== game.table.id || game.table.status !== "playing") return null;
  const tip = tipFor(game);
  return (
    <Strip edge="head" class="guide" label={t("guide.title")}>
      <p aria-live="polite" data-tip={tip}>
        {t(`guide.${tip}`, { target: game.view.target })}
      </p>
      {mayHint(game) && <Button onClick={() => askForHint(game)}>{t("guide.show")}</Button>}
      <IconButton icon="close" label={t("guide.stop")} onClick={() => guidedTable.set("")} />
    </Strip>
  );
}
