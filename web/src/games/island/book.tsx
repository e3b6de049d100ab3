import { CardBack, DevelopmentCard, PieceIcon, Terrain } from "../../shared/art";
import { at, Picture } from "../../shared/art/draw";
import { YIELDS } from "../../shared/art/terrain";
import { t } from "../../shared/text";
import { Goods } from "../../shared/ui/Goods";
import { type BookPart, Display, exhibit, PriceList } from "../book";
import {
  allowed,
  arrow,
  barred,
  count,
  Diagram,
  harbour,
  income,
  pieces,
  robber,
  rolled,
} from "./art/diagram";
import { chart, scene } from "./art/thumbnails";

const CARDS = ["knight", "road_building", "year_of_plenty", "monopoly", "victory_point"];

export const book: BookPart = {
  covers: [
    {
      rule: "base",
      shelf: "base",
      art: scene(chart("    l w g", "   b o w b", "  g l d l o", "   l o g w", "    b g w")),
    },
  ],
  pictures: [
    {
      rule: "base/the-island",
      Art: () => (
        <Display>
          {Object.entries(YIELDS).map(([terrain, good]) =>
            exhibit(
              [
                <Picture key="land" height={112}>
                  {at(0, 0, 0.55, <Terrain terrain={terrain} variant={0} />)}
                </Picture>,
                <Goods key="card" cards={{ [good]: 1 }} />,
              ],
              t(`good.${good}`),
            ),
          )}
        </Display>
      ),
      caption: {
        en: "The five kinds of land, and the resource that each one pays.",
        pl: "Pięć rodzajów terenu i surowiec, który daje każdy z nich.",
        cs: "Pět druhů krajiny a surovina, kterou každá vynáší.",
        sk: "Päť druhov krajiny a surovina, ktorú každá vynáša.",
      },
    },
    {
      rule: "base/founding",
      Art: () => (
        <Diagram rows={["hills:5 forest:8 pasture:10", "fields:9 mountains:4"]}>
          {pieces("road", "blue", "A1/NE B1/E")}
          {pieces("settlement", "blue", "A1.N A2.S")}
          {count("A1.N", 1, [-52, 0])}
          {count("A2.S", 2, [0, -52])}
          {income("B1.SE", ["lumber", "grain", "ore"], [0, 34])}
        </Diagram>
      ),
      caption: {
        en: "Only the second settlement pays at once: here lumber, grain and ore.",
        pl: "Od razu daje karty tylko druga osada: tutaj drewno, zboże i rudę.",
        cs: "Ihned vynáší jen druhá vesnice: zde dřevo, obilí a rudu.",
        sk: "Hneď vynáša len druhá dedina: tu drevo, obilie a rudu.",
      },
    },
    {
      rule: "base/production",
      Art: () => (
        <Diagram rows={["hills:5 forest:8 pasture:10", "fields:9 mountains:4"]}>
          {rolled("A2")}
          {pieces("settlement", "blue", "A2.NW")}
          {pieces("city", "red", "A2.S")}
          {pieces("settlement", "white", "A3.SE")}
          {income("A2.NW", ["lumber"], [0, -56])}
          {income("A2.S", ["lumber", "lumber"], [0, 58])}
        </Diagram>
      ),
      caption: {
        en: "An 8 is rolled. Blue’s settlement earns 1 lumber and Red’s city 2. White has not built at that hex.",
        pl: "Wypadło 8. Niebieska osada dostaje 1 drewno, a czerwone miasto 2. Biała nie stoi przy tym polu.",
        cs: "Padla 8. Modrá vesnice dostane 1 dřevo a červené město 2. Bílá u této krajiny nestojí.",
        sk: "Padla 8. Modrá dedina dostane 1 drevo a červené mesto 2. Biela pri tejto krajine nestojí.",
      },
    },
    {
      rule: "base/the-robber",
      Art: () => (
        <Diagram rows={["desert forest:8 pasture:10", "fields:9 mountains:4"]}>
          {robber("A2")}
          {arrow("A1/W", "A2/W", 50)}
          {pieces("settlement", "blue", "A2.NE")}
          {pieces("city", "red", "A2.S")}
        </Diagram>
      ),
      caption: {
        en: "The forest pays nothing while the robber is there. Whoever moved him may rob Blue or Red.",
        pl: "Dopóki w lesie stoi złodziej, las nic nie daje. Kto go przestawił, okrada niebieskiego albo czerwonego.",
        cs: "Dokud v lese stojí zloděj, les nic nevynáší. Kdo ho přemístil, okrade modrého, nebo červeného.",
        sk: "Kým v lese stojí zlodej, les nič nevynáša. Kto ho presunul, okradne modrého alebo červeného.",
      },
    },
    {
      rule: "base/harbours",
      Art: () => (
        <Diagram rows={["sea sea sea sea", "fields:9 hills:5 forest:6"]}>
          {harbour("B1/NW", 3)}
          {harbour("B3/NE", 2, "wool")}
          {pieces("settlement", "blue", "B1.N")}
          {pieces("settlement", "red", "B3.NE")}
        </Diagram>
      ),
      caption: {
        en: "Blue gives the bank any 3 cards alike for one. Red gives 2 wool, but still 4 of anything else.",
        pl: "Niebieski daje bankowi za jedną kartę dowolne 3 jednakowe. Czerwony daje 2 wełny, ale innych surowców nadal 4.",
        cs: "Modrý dává banku za jednu kartu libovolné 3 stejné. Červený dává 2 vlny, ale ostatních surovin stále 4.",
        sk: "Modrý dáva banku za jednu kartu ľubovoľné 3 rovnaké. Červený dáva 2 vlny, ale ostatných surovín stále 4.",
      },
    },
    {
      rule: "base/building",
      Art: () => (
        <PriceList
          rows={[
            [
              <PieceIcon key="road" kind="road" seat={0} />,
              t("choice.road"),
              { lumber: 1, brick: 1 },
            ],
            [
              <PieceIcon key="settlement" kind="settlement" seat={0} />,
              t("choice.settlement"),
              { lumber: 1, brick: 1, wool: 1, grain: 1 },
            ],
            [<PieceIcon key="city" kind="city" seat={0} />, t("choice.city"), { grain: 2, ore: 3 }],
            [
              <CardBack key="card" pile="development" />,
              t("choice.development_card"),
              { wool: 1, grain: 1, ore: 1 },
            ],
          ]}
        />
      ),
      caption: {
        en: "The prices, as the table shows them.",
        pl: "Ceny tak, jak widać je przy stole.",
        cs: "Ceny tak, jak je uvidíte u stolu.",
        sk: "Ceny tak, ako ich uvidíte pri stole.",
      },
    },
    {
      rule: "base/roads",
      Art: () => (
        <Diagram rows={["hills:5 forest:8 pasture:10", "fields:9 mountains:4"]}>
          {pieces("road", "blue", "A1/SE A2/SW")}
          {pieces("road", "red", "B1/E")}
          {pieces("settlement", "blue", "A1.S")}
          {pieces("settlement", "red", "A2.S")}
          {allowed("A1/SW A1/E B1/W")}
          {barred("A2/SE")}
        </Diagram>
      ),
      caption: {
        en: "Blue may build on from its settlement and its roads, but not past Red’s settlement.",
        pl: "Niebieski może budować od swojej osady i swoich dróg, ale nie za czerwoną osadą.",
        cs: "Modrý smí stavět od své vesnice a svých silnic, ale ne za červenou vesnicí.",
        sk: "Modrý smie stavať od svojej dediny a svojich ciest, ale nie za červenou dedinou.",
      },
    },
    {
      rule: "base/the-distance-rule",
      Art: () => (
        <Diagram rows={["hills:5 forest:8 pasture:10", "fields:9 mountains:4"]}>
          {pieces("settlement", "blue", "A2.S")}
          {barred("A2.SW A2.SE B1.SE")}
          {allowed("A1.S A3.S A2.NW A2.NE B1.S B2.S")}
        </Diagram>
      ),
      caption: {
        en: "Nobody may settle on the three intersections next to a building. Two paths away is far enough.",
        pl: "Na trzech skrzyżowaniach obok budynku nikt nie może się osiedlić. Dwie krawędzie dalej już wolno.",
        cs: "Na třech křižovatkách vedle stavby nesmí vesnici založit nikdo. O dvě cesty dál už to jde.",
        sk: "Na troch križovatkách vedľa stavby nesmie dedinu založiť nikto. O dve hrany ďalej to už ide.",
      },
    },
    {
      rule: "base/development-cards",
      Art: () => (
        <Display>
          {CARDS.map((kind) => exhibit(<DevelopmentCard kind={kind} />, t(`card.${kind}`), true))}
        </Display>
      ),
      caption: {
        en: "The five kinds of development card.",
        pl: "Pięć rodzajów kart rozwoju.",
        cs: "Pět druhů akčních karet.",
        sk: "Päť druhov akčných kariet.",
      },
    },
    {
      rule: "base/longest-road",
      Art: () => (
        <Diagram rows={["pasture fields pasture fields", "forest mountains pasture"]}>
          {pieces("road", "red", "A1/SE A2/SW A2/SE A3/SW A3/SE A4/SW B1/E")}
          {pieces("settlement", "red", "A1.S")}
          {count("A4.S", 6, [34, 14])}
          {barred("B1.SE")}
        </Diagram>
      ),
      caption: {
        en: "Red has 7 roads, but its longest line is 6. The side branch adds nothing.",
        pl: "Czerwony ma 7 dróg, ale jego najdłuższa linia liczy 6. Odgałęzienie się nie liczy.",
        cs: "Červený má 7 silnic, ale jeho nejdelší cesta měří 6. Odbočka se nepočítá.",
        sk: "Červený má 7 ciest, ale jeho najdlhšia trasa meria 6. Odbočka sa neráta.",
      },
    },
    {
      rule: "base/a-settlement-breaks-the-longest-road",
      Art: () => (
        <Diagram rows={["pasture fields pasture fields", "forest mountains pasture"]}>
          {pieces("road", "red", "A1/SW A1/SE A2/SW A2/SE A3/SW A3/SE A4/SW")}
          {pieces("road", "white", "B1/E B2/SW")}
          {pieces("settlement", "red", "A1.SW")}
          {pieces("settlement", "white", "A2.S B2.S")}
          {count("A1.S", 3, [0, 42])}
          {count("A3.S", 4, [0, 42])}
        </Diagram>
      ),
      caption: {
        en: "White’s settlement breaks Red’s line of 7 into lines of 3 and 4.",
        pl: "Biała osada przerywa czerwoną linię 7 dróg na odcinki o długości 3 i 4.",
        cs: "Bílá vesnice přerušila červenou cestu ze 7 silnic na části dlouhé 3 a 4.",
        sk: "Biela dedina prerušila červenú trasu zo 7 ciest na časti dlhé 3 a 4.",
      },
    },
  ],
};
