import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.enchanted-land": "Začarovaná země",
  "game.enchanted-land.help":
    "Města a rytíři s ostrovem draků. Kdo jich zabije šest, ihned vítězí.",
  "option.enchanted-land.helpers.refused":
    "Žádná pravidla to nespojují s rozšířením Města a rytíři, které tato hra potřebuje.",
  "option.enchanted-land.best_friends.refused":
    "Žádná pravidla to nespojují s rozšířením Města a rytíři, které tato hra potřebuje.",

  "source.dragons": "Draci",
  "counter.lairs": "Zabití draci",
  "choice.fight": "Bojovat",
  "ask.place.fight": "Vyberte rytíře, který bude bojovat",
  "menu.target.dragons":
    "{points, plural, one {# bod} few {# body} other {# bodů}}, nebo {dragons, plural, one {# drak} few {# draci} other {# draků}}",

  "key.enchanted": "Začarovaná země. Doplujte k ní a jeden rytíř se smí vylodit.",
  "key.lair": "Drak se skrytou silou 1 až 3. Aspoň stejně silný rytíř ho zabije a získá bod.",

  "event.fought":
    "{seat} {won, select, true {zabíjí draka} other {podléhá drakovi}} o síle {strength}",

  "rules.enchanted": "Začarovaná země",
  "rules.enchanted.fight":
    "Rytíř, který stojí na místě s drakem, s ním smí bojovat. Draci mají skrytou sílu 1 až 3 a aspoň stejně silný rytíř získá bod. Kdo zabije {to_win, plural, one {# draka} few {# draky} other {# draků}}, vyhrává hru.",

  "piece.lair": "drak",
  "explain.enchanted": "Toto je začarovaná země, kde putují rytíři a bojují s draky.",
  "explain.lair":
    "Drak {level, plural, =0 {se skrytou silou} other {o síle #}}. Aspoň stejně silný aktivní rytíř ho zabije a získá bod.",

  "reason.enchanted": "V začarované zemi se stavějí jen vesnice, a to na pobřeží.",
  "reason.no_lair": "Rytíř může s drakem bojovat, jen když stojí na jeho místě.",
  "advice.fight": "Bojovat s drakem: {place}",
  "fault.few_dragons": "Míst ({count}) je víc než draků ({most}).",
  "fault.enchanted_home": "Začarovaná země vyžaduje domov (home) na jiném ostrově.",

  "why.hunt": "Váš rytíř bude mít proti drakům větší šanci.",
} satisfies Translation<typeof english>;
