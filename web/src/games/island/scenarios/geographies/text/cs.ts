import { plural } from "../../../../../shared/text/cs/grammar";
import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "group.geographies": "Kraje světa",
  "game.corsica": "Korsika",
  "game.corsica.help": "Osidlujte skutečné obce a předhánějte se o horské křižovatky.",
  "option.corsica.knights.refused":
    "Žádná tištěná pravidla toto rozšíření nespojují s pojmenovanými městy.",
  "game.new-york": "New York",
  "game.new-york.help": "Osidlujte obce státu New York od Niagary po Long Island.",
  "option.new-york.knights.refused":
    "Žádná tištěná pravidla toto rozšíření nespojují s pojmenovanými městy.",
  "option.erie_canal": "Erijský kanál",
  "option.erie_canal.help":
    "Spojte silnicí dvě obce u kanálu a získáte destičku: jeden tah s kurzem 2:1.",

  "region.ligurian_sea": "Ligurské moře",
  "region.tyrrhenian_sea": "Tyrhénské moře",
  "region.mediterranean_sea": "Středozemní moře",
  "region.sardinia": "Sardinie",
  "region.lake_ontario": "Jezero Ontario",
  "region.lake_erie": "Erijské jezero",
  "region.atlantic_ocean": "Atlantský oceán",
  "region.canada": "Kanada",
  "region.pennsylvania": "Pensylvánie",
  "region.new_jersey": "New Jersey",
  "region.new_england": "Nová Anglie",
  "region.long_island_sound": "Longislandský záliv",

  "good.canal_tile": "destička kanálu",
  "cards.count.canal_tile": `${plural("count", "# destička", "# destičky", "# destiček")} kanálu`,
  "cards.count.canal_tile.object":
    "{count, plural, one {# destičku} few {# destičky} other {# destiček}} kanálu",
  "card.canal_tile": "Destička kanálu",
  "card.canal_tile.text":
    "Do konce tahu měníte všechny suroviny s bankem v kurzu 2:1. Můžete si ji také nechat a nabídnout ji v obchodu jinému hráči.",
  "counter.canal_tiles": "Destičky kanálu",
  "pile.canal_tiles": "Zbývající destičky kanálu",
  "source.crossings": "Křižovatky",
  "earns.chit": "Přinese žeton za 1 bod",
  "earns.canal_tile": "Přinese destičku kanálu",

  "event.built.town": "{seat} staví v obci {town}: {piece}",
  "event.chit_taken": "{seat} jako první dosahuje křižovatky {at} a má 1 bod",
  "event.canal_joined": "{seat} spojuje obce {towns} a získává destičku kanálu",
  "event.canal_tile_played": "{seat} hraje destičku kanálu",

  "rules.geography": "Obce",
  "rules.geography.chits":
    "Kdo první dovede silnici ke křižovatce, získá její žeton za 1 bod. Křižovatku nelze osídlit a počáteční silnice se jí nesmí dotýkat.",
  "rules.geography.no_chits":
    "V pěti a šesti hráčích na křižovatkách žetony nejsou. Lze je osídlit jako obce a přes prázdnou smí silnice vést dál.",

  "piece.chit": "žeton Katanu",
  "explain.chit": "Žeton Katanu za 1 bod. Získá ho ten, kdo k němu první dovede silnici.",
  "explain.town": "{name}, obec. Vesnice se stavějí jen v obcích.",
  "explain.canal_town":
    "{name}, obec u kanálu. Za spojení dvou takových silnicí je destička kanálu.",
  "explain.crossing": "{name}, křižovatka.",

  "reason.no_tile": "Nemáte destičku kanálu.",
  "reason.tile_in_play": "Destička kanálu už v tomto tahu platí.",
  "reason.free_point": "Počáteční silnice se nesmí dotýkat křižovatky s vítězným bodem.",
  "reason.not_a_town": "Na tomto plánu se vesnice stavějí jen v pojmenovaných obcích.",
  "reason.no_road_space": "U počáteční vesnice musí být volné místo pro silnici.",

  "why.crossings": "Přiblížíte se k bodům za vyznačené křižovatky.",

  "why.canal_tiles": "Zůstane vám víc žetonů kanálu.",
} satisfies Translation<typeof english>;
