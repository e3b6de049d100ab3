import "../../table/rules-help.css";
import { t } from "../../shared/text";
import type { HelpProps } from "../../table/reading";
import { say, usePlay } from "./play";

/** The rulebook has the rules, and this says how they are played on the screen. */
export function Help({ children }: HelpProps) {
  const { table, layout, view } = usePlay();
  return (
    <>
      <p>
        <b>{t(`game.${table.game}`)}.</b> {say("help.goal", { target: layout.target })}
      </p>
      {children}
      <section>
        <h3>{say("help.trade.title")}</h3>
        <p>{say("help.trade")}</p>
      </section>
      <section>
        <h3>{say("help.taking.title")}</h3>
        <p>{say("help.taking", { destiny: view.clockwise !== null })}</p>
      </section>
    </>
  );
}
