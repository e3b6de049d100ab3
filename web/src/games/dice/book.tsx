import { PieceIcon, ResourceDie } from "../../shared/art";
import { t } from "../../shared/text";
import { type BookPart, Display, exhibit, sign } from "../book";
import { JokerIcon } from "./art/sheet";

const die = (face: string) => exhibit(<ResourceDie face={face} />);

const named = (face: string) => exhibit(<ResourceDie face={face} />, t(`good.${face}`));

export const book: BookPart = {
  covers: [{ rule: "dice-game", shelf: "small", art: <ResourceDie face="gold" /> }],
  pictures: [
    {
      rule: "dice-game/rolling",
      Art: () => (
        <Display>{["lumber", "brick", "wool", "grain", "ore", "gold"].map(named)}</Display>
      ),
      caption: {
        en: "The six faces of each die.",
        pl: "Sześć ścianek każdej kości.",
        cs: "Šest stěn každé kostky.",
        sk: "Šesť stien každej kocky.",
      },
    },
    {
      rule: "dice-game/jokers",
      Art: () => (
        <Display>
          {exhibit(<JokerIcon makes="ore" />)}
          {sign("+")}
          {die("wool")}
          {sign("→")}
          {die("ore")}
        </Display>
      ),
      caption: {
        en: "The ore joker turns one die to ore, once in the game.",
        pl: "Joker rudy raz na grę zmienia jedną kość na rudę.",
        cs: "Žolík rudy jednou za hru otočí jednu kostku na rudu.",
        sk: "Žolík rudy raz za hru otočí jednu kocku na rudu.",
      },
    },
    {
      rule: "dice-game/gold",
      Art: () => (
        <Display>
          {["gold", "gold"].map(die)}
          {sign("→")}
          {die("brick")}
        </Display>
      ),
      caption: {
        en: "Two gold make one resource of your choice.",
        pl: "Dwie sztuki złota dają jeden wybrany surowiec.",
        cs: "Dvě zlata dají jednu libovolnou surovinu.",
        sk: "Dve kocky so zlatom dajú jednu ľubovoľnú surovinu.",
      },
    },
    {
      rule: "dice-game/building",
      Art: () => (
        <Display>
          {["grain", "grain", "ore", "ore", "ore"].map(die)}
          {sign("→")}
          {exhibit(<PieceIcon kind="city" seat={0} />)}
        </Display>
      ),
      caption: {
        en: "These five dice pay for a city. The sixth buys nothing by itself, and is lost.",
        pl: "Tych pięć kości opłaca miasto. Szósta sama na nic nie wystarcza i przepada.",
        cs: "Těchto pět kostek zaplatí město. Šestá sama na nic nestačí a propadne.",
        sk: "Týchto päť kociek zaplatí mesto. Šiesta sama na nič nestačí a prepadne.",
      },
    },
  ],
};
