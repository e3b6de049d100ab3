import type { BookPart } from "../../../book";
import { allowed, barred, Diagram, pieces } from "../../art/diagram";
import { SEA_ART } from "./art";
import { lobby } from "./lobby";

export const book: BookPart = {
  art: SEA_ART,
  covers: [{ rule: "seafarers", shelf: "sea", art: lobby.games?.["new-shores"] }],
  pictures: [
    {
      rule: "seafarers/building-ships",
      Art: () => (
        <Diagram rows={["forest:6 sea sea sea", "fields:9 sea hills:5"]}>
          {pieces("ship", "blue", "A2/SW A2/SE A3/SW")}
          {pieces("settlement", "blue", "A1.SE")}
          {allowed("A3.S")}
        </Diagram>
      ),
      caption: {
        en: "A line of ships starts at your building. Where it touches land, you may settle.",
        pl: "Szlak statków zaczyna się przy twoim budynku. Tam, gdzie dotyka lądu, możesz postawić osadę.",
        cs: "Lodní trasa začíná u vaší stavby. Kde se dotkne pevniny, smíte založit vesnici.",
        sk: "Lodná trasa sa začína pri vašej stavbe. Kde sa dotkne pevniny, smiete založiť dedinu.",
      },
    },
    {
      rule: "seafarers/joining-roads-and-ships",
      Art: () => (
        <Diagram rows={["sea sea sea sea", "fields:9 pasture:4 hills:5"]}>
          {pieces("road", "blue", "B1/NW")}
          {pieces("settlement", "blue", "B1.N")}
          {pieces("ship", "blue", "A1/E")}
          {pieces("road", "red", "B3/E B3/NE")}
          {pieces("settlement", "red", "B3.SE")}
          {barred("A3/E")}
        </Diagram>
      ),
      caption: {
        en: "Blue’s settlement joins a road to a ship. Red cannot put a ship at the end of a bare road.",
        pl: "Niebieska osada łączy drogę ze statkiem. Czerwony nie może postawić statku na końcu samej drogi.",
        cs: "Modrá vesnice spojuje silnici s lodí. Červený nesmí postavit loď na konec samotné silnice.",
        sk: "Modrá dedina spája cestu s loďou. Červený nesmie postaviť loď na koniec samotnej cesty.",
      },
    },
    {
      rule: "seafarers/which-ships-may-move",
      Art: () => (
        <Diagram rows={["forest:6 sea sea sea", "fields:9 sea hills:5"]}>
          {pieces("ship", "blue", "A2/SW A2/SE A3/SW A2/E")}
          {pieces("settlement", "blue", "A1.SE A3.S")}
          {allowed("A2.NE")}
        </Diagram>
      ),
      caption: {
        en: "The three ships between Blue’s settlements must stay. Only the one with a loose end may move.",
        pl: "Trzy statki między niebieskimi osadami muszą zostać. Przestawić wolno tylko ten z wolnym końcem.",
        cs: "Tři lodě mezi modrými vesnicemi musí zůstat. Přesunout lze jen tu s volným koncem.",
        sk: "Tri lode medzi modrými dedinami musia zostať. Presunúť možno len tú s voľným koncom.",
      },
    },
    {
      rule: "seafarers/the-pirate",
      Art: () => (
        <Diagram rows={["forest:6 sea sea sea", "fields:9 sea hills:5"]}>
          {pieces("pirate", null, "A3")}
          {pieces("ship", "blue", "A2/SW A2/SE A3/SW")}
          {pieces("settlement", "blue", "A1.SE")}
          {barred("A3/W A3/NW A3/NE A3/E A3/SE")}
        </Diagram>
      ),
      caption: {
        en: "No ship comes to or leaves the six sides of the pirate’s hex. Blue has a ship there, and can be robbed.",
        pl: "Na sześciu krawędziach pola pirata żaden statek nie przypływa ani nie odpływa. Niebieski ma tam statek, więc można go okraść.",
        cs: "Na šesti hranách pirátova pole nesmí žádná loď přibýt ani z nich zmizet. Modrý tam loď má, a může být okraden.",
        sk: "Na šesť hrán pirátovho poľa žiadna loď nepripláva ani z nich neodpláva. Modrý tam loď má, a môže byť okradnutý.",
      },
    },
  ],
};
