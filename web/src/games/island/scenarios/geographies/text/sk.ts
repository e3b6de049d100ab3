import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "group.geographies": "Kraje sveta",
  "game.corsica": "Korzika",
  "game.corsica.help": "Osídlite jej obce a predbehnite súperov na horských rázcestiach.",
  "option.corsica.knights.refused":
    "Žiadne tlačené pravidlá toto rozšírenie nespájajú s pomenovanými mestami.",
  "game.new-york": "New York",
  "game.new-york.help": "Osídlite obce tohto štátu od Niagary po Long Island.",
  "option.new-york.knights.refused":
    "Žiadne tlačené pravidlá toto rozšírenie nespájajú s pomenovanými mestami.",
  "option.erie_canal": "Erijský kanál",
  "option.erie_canal.help":
    "Spojte cestou dve obce pri kanáli a získate doštičku: jeden ťah s obchodom 2:1.",

  "region.ligurian_sea": "Ligúrske more",
  "region.tyrrhenian_sea": "Tyrhénske more",
  "region.mediterranean_sea": "Stredozemné more",
  "region.sardinia": "Sardínia",
  "region.lake_ontario": "Ontárijské jazero",
  "region.lake_erie": "Erijské jazero",
  "region.atlantic_ocean": "Atlantický oceán",
  "region.canada": "Kanada",
  "region.pennsylvania": "Pensylvánia",
  "region.new_jersey": "New Jersey",
  "region.new_england": "Nové Anglicko",
  "region.long_island_sound": "Longislandský prieliv",

  "good.canal_tile": "doštička kanála",
  "cards.count.canal_tile":
    "{count, plural, one {# doštičku} few {# doštičky} other {# doštičiek}} kanála",
  "card.canal_tile": "Doštička kanála",
  "card.canal_tile.text":
    "Do konca ťahu meníte všetky suroviny s bankom v pomere 2:1. Môžete si ju aj nechať a ponúknuť v obchode inému hráčovi.",
  "counter.canal_tiles": "Doštičky kanála",
  "pile.canal_tiles": "Zvyšné doštičky kanála",
  "source.crossings": "Rázcestia",
  "earns.chit": "Prinesie žetón za 1 bod",
  "earns.canal_tile": "Prinesie doštičku kanála",

  "event.built.town": "{seat} stavia v obci {town}: {piece}",
  "event.chit_taken": "{seat} prichádza na rázcestie {at} pred ostatnými a získava 1 bod",
  "event.canal_joined": "{seat} spája obce {towns} a získava doštičku kanála",
  "event.canal_tile_played": "{seat} hrá doštičku kanála",

  "rules.geography": "Obce",
  "rules.geography.chits":
    "Kto prvý dovedie cestu na rázcestie, získa jeho žetón za 1 bod. Rázcestie nemožno osídliť a nesmie sa ho dotýkať počiatočná cesta.",
  "rules.geography.no_chits":
    "V hre piatich či šiestich hráčov na rázcestiach žetóny nie sú. Dajú sa osídliť ako obce a cez prázdne môže viesť cesta.",

  "piece.chit": "bodový žetón",
  "explain.chit": "Bodový žetón. Získa ho, kto k nemu prvý dovedie cestu.",
  "explain.town": "{name}, obec. Dediny sa stavajú len v obciach.",
  "explain.canal_town":
    "{name}, obec pri kanáli. Spojte dve také cestou a získate doštičku kanála.",
  "explain.crossing": "{name}, rázcestie.",

  "reason.no_tile": "Nemáte doštičku kanála.",
  "reason.tile_in_play": "V tomto ťahu ste už doštičku kanála zahrali.",
  "reason.free_point": "Počiatočná cesta sa nesmie dotýkať rázcestia s víťazným bodom.",
  "reason.not_a_town": "Na tomto pláne sa dediny stavajú len na pomenovaných miestach.",
  "reason.no_road_space": "Pri počiatočnej dedine musí byť voľné miesto na cestu.",

  "why.crossings": "Priblížite sa k bodom za rázcestia.",

  "why.canal_tiles": "Zostane vám viac žetónov kanála.",
} satisfies Translation<typeof english>;
