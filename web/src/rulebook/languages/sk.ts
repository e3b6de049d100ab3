import type { Chapter } from "../chapter";
import type { Vocabulary } from "../vocabulary";

export const chapters = import.meta.glob<Chapter>("../../../../docs/rules/sk/*.md", {
  eager: true,
  import: "default",
});

export const vocabulary: Vocabulary = {
  endings:
    "a e i o u y ou om im ym am ov mi ami iami imi ymi ach iach och ich ych eho ieho emu iemu ej ovi ovia ia ie iu ho ete ite ate eme ime it at et iet ovat uje uju ujete il ila al ala en ena eno enie eni eny ene enu enej enia an ana ano anie ani",
  fillers:
    "a i aj v vo na sa si je su s so z zo k ku o u do za po pri pre co ako kedy ked kto kde preco moze mozem",
  same: [
    "7 sedem sedmicka",
    "karta kariet",
    "kocka kociek",
    "cesta ciest",
    "mesto miest",
    "pole poli",
    "prerusit pretnut pretne pretata rozdelit prerusovat",
    "pristav 2:1 3:1",
    "il tehla hlina",
    "ruda kamen",
    "vlna ovca",
    "obilie psenica",
    "zlodej zbojnik",
    "cena naklady",
  ],
};
