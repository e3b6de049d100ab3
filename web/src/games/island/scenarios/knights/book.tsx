import { CardBack, KnightIcon, PieceIcon } from "../../../../shared/art";
import { t } from "../../../../shared/text";
import { type BookPart, Display, exhibit, sign } from "../../../book";
import { arrow, Diagram, income, knight, pieces } from "../../art/diagram";
import { Die } from "../../art/dice";
import { KNIGHTS_ART } from "./art";
import { BarbarianShip } from "./art/barbarians";
import { EventDie } from "./art/event-die";
import { ProgressCard } from "./art/progress";
import { PROGRESS_FACES } from "./art/progress-faces";
import { lobby } from "./lobby";

const deck = (track: string) =>
  Object.keys(PROGRESS_FACES[track] ?? {}).map((kind) =>
    exhibit(<ProgressCard kind={kind} />, t(`card.${kind}`), true),
  );

export const book: BookPart = {
  art: KNIGHTS_ART,
  covers: [{ rule: "cities-knights", shelf: "base", order: 1, art: lobby.options?.knights }],
  pictures: [
    {
      rule: "cities-knights/commodities",
      Art: () => (
        <Diagram rows={["forest:8 pasture:5 mountains:10", "fields:9 hills:4"]}>
          {income("A1", ["lumber", "paper"], [0, 52])}
          {income("A2", ["wool", "cloth"], [0, 52])}
          {income("A3", ["ore", "coin"], [0, 52])}
          {income("B1", ["grain", "grain"], [0, 52])}
          {income("B2", ["brick", "brick"], [0, 52])}
        </Diagram>
      ),
      caption: {
        en: "What a city earns from each kind of land.",
        pl: "Co miasto dostaje z każdego rodzaju terenu.",
        cs: "Co vynáší městu každý druh krajiny.",
        sk: "Čo vynáša mestu každý druh krajiny.",
      },
    },
    {
      rule: "cities-knights/knights",
      Art: () => (
        <Display>
          {[1, 2, 3].map((level) =>
            exhibit(<KnightIcon seat={0} level={level} active={false} />, String(level), true),
          )}
          {exhibit(<KnightIcon seat={0} level={2} active />, "2", true)}
        </Display>
      ),
      caption: {
        en: "The strokes on the shield count a knight’s strength. An active knight stands in a yellow blaze.",
        pl: "Kreski na tarczy pokazują siłę rycerza. Aktywnego otacza żółty blask.",
        cs: "Čárky na štítu udávají sílu rytíře. Aktivní rytíř stojí ve žluté záři.",
        sk: "Čiarky na štíte udávajú silu rytiera. Aktívny rytier stojí v žltej žiare.",
      },
    },
    {
      rule: "cities-knights/displacing-a-knight",
      Art: () => (
        <Diagram rows={["hills:5 forest:8 pasture:10", "fields:9 mountains:4"]}>
          {pieces("road", "blue", "A1/SW A1/SE A2/SW")}
          {pieces("road", "red", "B1/E A2/SE")}
          {pieces("settlement", "blue", "A1.SW")}
          {knight("blue", 2, true, "A1.S")}
          {knight("red", 1, false, "A2.S")}
          {arrow("A1.S", "A2.S", -44)}
          {arrow("A2.S", "A2.SE", 30)}
        </Diagram>
      ),
      caption: {
        en: "Blue’s strong knight moves onto Red’s basic one, which must retreat along Red’s roads.",
        pl: "Niebieski rycerz o sile 2 wypiera czerwonego o sile 1. Ten musi się wycofać po czerwonych drogach.",
        cs: "Modrý rytíř síly 2 vytlačí červeného se silou 1. Ten musí ustoupit po červených silnicích.",
        sk: "Modrý rytier so silou 2 vytlačí červeného so silou 1. Ten musí ustúpiť po červených cestách.",
      },
    },
    {
      rule: "cities-knights/the-barbarians",
      Art: () => (
        <Display>
          {exhibit(<BarbarianShip />)}
          {[0, 1, 2].map((seat) => exhibit(<PieceIcon kind="city" seat={seat} />, "1"))}
          {sign(">")}
          {exhibit(<KnightIcon seat={0} level={2} active />, "2")}
          {exhibit(<KnightIcon seat={1} level={1} active={false} />, "0")}
        </Display>
      ),
      caption: {
        en: "Three cities make the barbarians 3 strong. Only the active knight defends, with 2, so they win.",
        pl: "Trzy miasta dają barbarzyńcom siłę 3. Broni tylko aktywny rycerz o sile 2, więc barbarzyńcy wygrywają.",
        cs: "Tři města dávají barbarům sílu 3. Brání jen aktivní rytíř se silou 2, a barbaři tedy vyhrají.",
        sk: "Tri mestá dávajú barbarom silu 3. Bráni len aktívny rytier so silou 2, a barbari teda vyhrajú.",
      },
    },
    {
      rule: "cities-knights/progress-cards",
      Art: () => (
        <Display>
          {exhibit(<EventDie face="science" />)}
          {sign("+")}
          {exhibit(<Die face={3} red />)}
          {sign("→")}
          {exhibit(<CardBack pile="science" />)}
        </Display>
      ),
      caption: {
        en: "With a red 3, everyone with at least level 2 in science draws a science card.",
        pl: "Przy czerwonej 3 kartę nauki dobiera każdy, kto ma w nauce co najmniej poziom 2.",
        cs: "Při červené 3 si kartu vědy vezme každý, kdo má ve vědě aspoň 2. stupeň.",
        sk: "Pri červenej 3 si kartu vedy potiahne každý, kto má vo vede aspoň 2. úroveň.",
      },
    },
    {
      rule: "cities-knights/science-cards",
      Art: () => <Display>{deck("science")}</Display>,
      caption: {
        en: "The science deck.",
        pl: "Talia nauki.",
        cs: "Balíček vědy.",
        sk: "Balíček vedy.",
      },
    },
    {
      rule: "cities-knights/politics-cards",
      Art: () => <Display>{deck("politics")}</Display>,
      caption: {
        en: "The politics deck.",
        pl: "Talia polityki.",
        cs: "Balíček politiky.",
        sk: "Balíček politiky.",
      },
    },
    {
      rule: "cities-knights/trade-cards",
      Art: () => <Display>{deck("trade")}</Display>,
      caption: {
        en: "The trade deck.",
        pl: "Talia handlu.",
        cs: "Balíček obchodu.",
        sk: "Balíček obchodu.",
      },
    },
  ],
};
