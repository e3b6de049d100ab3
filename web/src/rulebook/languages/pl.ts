import type { Chapter } from "../chapter";
import type { Vocabulary } from "../vocabulary";

export const chapters = import.meta.glob<Chapter>("../../../../docs/rules/pl/*.md", {
  eager: true,
  import: "default",
});

export const vocabulary: Vocabulary = {
  endings:
    "a e i o u y ie ia iu ii em iem om ow owi owie ami mi iami ach iach ej iej ego iego emu iemu ym im ych ich ymi imi ac ec ic yc owac uje uja ujesz asz esz isz ysz aja ana any ane anej anie ania aniu ona ony one enie enia",
  fillers:
    "a i w we na sie jest sa z ze o u do za po przy przez dla co jak kiedy gdy kto gdzie czy dlaczego mozna moze moge",
  same: [
    "7 siedem siodemka siodemce",
    "droga drodze",
    "osada osadzie",
    "miasto miescie",
    "karta karcie",
    "port porcie 2:1 3:1",
    "statek statki",
    "kosc kostka kostek",
    "handel handlu handlowac",
    "przerwac przerwie przerywa przeciac przecina przecieta przetnie",
    "glina cegla",
    "ruda kamien",
    "welna owca",
    "zboze pszenica",
    "zlodziej rabus",
    "koszt cena",
  ],
};
