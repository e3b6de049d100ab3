import { t } from "../../../../shared/text";
import { type BookPart, Display, exhibit } from "../../../book";
import { HelperPortrait } from "./art/helpers";
import { lobby } from "./lobby";

const portrait = (name: string) =>
  exhibit(<HelperPortrait name={name} />, t(`helper.${name}`), true);

export const book: BookPart = {
  covers: [{ rule: "helpers", shelf: "variants", art: lobby.options?.helpers }],
  pictures: [
    {
      rule: "helpers/editions",
      Art: () => (
        <Display>
          {[
            "asla",
            "yngvi",
            "hilda",
            "hogni",
            "thorolf",
            "diara",
            "ryan",
            "gregor",
            "stina",
            "digur",
            "kaja",
            "carla",
          ].map(portrait)}
        </Display>
      ),
      caption: {
        en: "The twelve tiles. The small picture on each shows its power.",
        pl: "Dwanaście kafelków. Mały obrazek na każdym pokazuje jego zdolność.",
        cs: "Dvanáct destiček. Malý obrázek na každé ukazuje její schopnost.",
        sk: "Dvanásť doštičiek. Malý obrázok na každej ukazuje jej schopnosť.",
      },
    },
    {
      rule: "helpers/editions",
      Art: () => (
        <Display>
          {[
            "nassir",
            "william",
            "marianne",
            "louis",
            "sean",
            "candamir",
            "hilde",
            "vincent",
            "jean",
            "lin",
          ].map(portrait)}
        </Display>
      ),
      caption: {
        en: "The ten cards.",
        pl: "Dziesięć kart.",
        cs: "Deset karet.",
        sk: "Desať kariet.",
      },
    },
  ],
};
