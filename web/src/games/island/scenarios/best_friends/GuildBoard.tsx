import type { Guild } from "../../../../protocol";
import { Emblem } from "../../../../shared/art";
import { t } from "../../../../shared/text";
import { Button } from "../../../../shared/ui/Button";
import { Listing } from "../../../../shared/ui/Listing";
import { Panel } from "../../../../shared/ui/Panel";
import { ruleOf, whyClosed } from "../../../../table/choices";
import { useChoose } from "../../dock/useChoose";
import { useGame } from "../../game";
import { FavourToken } from "./art/favours";
import { Tokens } from "./Tokens";

export const EXCHANGE = "exchange_token";

function Take({ name, label }: { name: string; label: string }) {
  const choose = useChoose();
  const choice = useGame().choices.find(({ key }) => key === name);
  if (!choice) return null;
  return (
    <Button
      class="button primary"
      data-choice={name}
      closed={whyClosed(choice)}
      rule={ruleOf(choice)}
      onClick={() => choose(choice)}
    >
      {label}
    </Button>
  );
}

function Price({ guild: { token, price } }: { guild: Guild }) {
  const label = t("guild.price", { count: price, token: t(`token.${token}`) });
  return (
    <span class="price" role="img" aria-label={label} title={label}>
      {[...Array(price).keys()].map((index) => (
        <FavourToken key={index} kind={token} />
      ))}
    </span>
  );
}

export function GuildBoard() {
  const { view, intend } = useGame();
  const tokens = view.me?.tokens;
  return (
    <Panel class="tray guild-board" title={t("guild.title")} onClose={() => intend(null)}>
      {tokens && (
        <div class="my-tokens">
          <h3>{t("token.mine")}</h3>
          {tokens.length > 0 ? <Tokens tokens={tokens} /> : <small>{t("token.none")}</small>}
        </div>
      )}
      <ul class="listings">
        {view.guilds?.map((guild) => (
          <Listing
            key={guild.name}
            art={<Price guild={guild} />}
            title={t(`guild.${guild.name}`)}
            note={t("guild.redeemed", { count: guild.redeemed })}
            text={t(`guild.${guild.name}.text`)}
          >
            <Take name={guild.name} label={t("guild.redeem")} />
          </Listing>
        ))}
        <Listing
          art={<Emblem name="exchange" />}
          title={t("token.exchange.title")}
          note={t("token.supply", { count: view.piles.tokens })}
          text={t("token.exchange.text")}
        >
          <Take name={EXCHANGE} label={t("token.exchange")} />
        </Listing>
      </ul>
    </Panel>
  );
}
