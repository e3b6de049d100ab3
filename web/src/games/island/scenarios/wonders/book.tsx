import { t } from "../../../../shared/text";
import { type BookPart, Display, exhibit } from "../../../book";
import { STAGES } from "./art/stages";
import { WonderPicture } from "./art/wonders";
import { lobby } from "./lobby";

export const book: BookPart = {
  covers: [{ rule: "wonders", shelf: "sea", order: 7, art: lobby.games?.wonders }],
  pictures: [
    {
      rule: "wonders/requirements-and-costs",
      Art: () => (
        <Display>
          {Object.keys(STAGES).map((name) =>
            exhibit(<WonderPicture name={name} />, t(`wonder.${name}`), true),
          )}
        </Display>
      ),
      caption: {
        en: "The seven wonders, each with all four levels.",
        pl: "Siedem cudów, każdy ze wszystkimi czterema poziomami.",
        cs: "Sedm divů, každý se všemi čtyřmi stupni.",
        sk: "Sedem divov, každý so všetkými štyrmi stupňami.",
      },
    },
    {
      rule: "wonders/building-its-levels",
      Art: () => (
        <Display>
          {[1, 2, 3, 4].map((level) =>
            exhibit(<WonderPicture name="castle" level={level} />, String(level), true),
          )}
        </Display>
      ),
      caption: {
        en: "Each level costs the same five cards, and the fourth wins the game.",
        pl: "Każdy poziom kosztuje te same pięć kart, a czwarty daje wygraną.",
        cs: "Každý stupeň stojí stejných pět karet a čtvrtý vyhrává hru.",
        sk: "Každý stupeň stojí rovnakých päť kariet a štvrtý vyhráva hru.",
      },
    },
  ],
};
