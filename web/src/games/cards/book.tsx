import { GoodCard } from "../../shared/art";
import { t } from "../../shared/text";
import { Goods } from "../../shared/ui/Goods";
import { type BookPart, Display, exhibit, sign } from "../book";
import { BuildingScene } from "./art/building-cards";
import { DestinyCard } from "./art/destiny";

const card = (name: string, label: string, back = false) =>
  exhibit(<BuildingScene name={name} back={back} />, label, true);

const named = (name: string) => card(name, t(`card_game.name.${name}`));

export const book: BookPart = {
  covers: [{ rule: "card-game", shelf: "small", order: 1, art: <GoodCard good="grain" /> }],
  pictures: [
    {
      rule: "card-game/the-destiny-card",
      Art: () => (
        <Display>
          {[true, false].map((clockwise) =>
            exhibit(
              <DestinyCard clockwise={clockwise} />,
              t("card_game.destiny.label", { clockwise }),
              true,
            ),
          )}
        </Display>
      ),
      caption: {
        en: "The two sides of the destiny card.",
        pl: "Dwie strony karty losu.",
        cs: "Dvě strany karty osudu.",
        sk: "Dve strany karty osudu.",
      },
    },
    {
      rule: "card-game/the-two-sides-of-roads-and-knights",
      Art: () => (
        <Display>
          {[false, true, false, true].map((back) => card("road", back ? "B" : "A", back))}
        </Display>
      ),
      caption: {
        en: "Four roads: the two A sides give two exchanges a turn, and the two B sides 2 points.",
        pl: "Cztery drogi: dwie strony A dają dwie wymiany na turę, a dwie strony B 2 punkty.",
        cs: "Čtyři silnice: dvě strany A dávají dvě výměny za tah a dvě strany B 2 body.",
        sk: "Štyri cesty: dve strany A dávajú dve výmeny za ťah a dve strany B 2 body.",
      },
    },
    {
      rule: "card-game/three-cards-for-one",
      Art: () => (
        <Display>
          {exhibit(<Goods cards={{ lumber: 1, wool: 3 }} />)}
          {sign("→")}
          {named("road")}
        </Display>
      ),
      caption: {
        en: "Three wool stand in for the brick of a road.",
        pl: "Trzy wełny zastępują glinę w cenie drogi.",
        cs: "Tři vlny nahradí jíl v ceně silnice.",
        sk: "Tri vlny nahradia íl v cene cesty.",
      },
    },
    {
      rule: "card-game/expansions",
      Art: () => (
        <Display>
          {["church", "citadel", "library", "merchant_guild", "town_hall", "university"].map(named)}
        </Display>
      ),
      caption: {
        en: "The six expansions. Each covers one of your cities.",
        pl: "Sześć rozbudów. Każda zakrywa jedno twoje miasto.",
        cs: "Šest budov. Každá překryje jedno vaše město.",
        sk: "Šesť budov. Každá prekryje jedno vaše mesto.",
      },
    },
  ],
};
