import type { Chapter } from "../chapter";
import type { Vocabulary } from "../vocabulary";

export const chapters = import.meta.glob<Chapter>("../../../../docs/rules/cs/*.md", {
  eager: true,
  import: "default",
});

export const vocabulary: Vocabulary = {
  endings:
    "a e i o u y ou em im ym am um mi ami emi imi ymi ach ech ich ych eho iho emu imu ovi ove ho ete ite ate eme ime it at et ovat uje uji ujete il ila al ala en ena eno eni eny ene enou an ana ano ani",
  fillers:
    "a i v ve na se si je jsou s z ze k ke o u do za po pri pro co jak kdy kdyz kdo kde proc lze muze mohu muzu",
  same: [
    "7 sedm sedmicka sedmicce",
    "karta karet",
    "kostka kostce kostek",
    "cesta cest",
    "mesto mest",
    "dvojice dvojic",
    "prerusit pretnout pretne pretata rozdelit prerusovat",
    "jil cihla hlina",
    "ruda kamen",
    "vlna ovce",
    "obili psenice",
    "zlodej lupic",
    "pristav pristavni 2:1 3:1",
    "cena naklady",
  ],
};
