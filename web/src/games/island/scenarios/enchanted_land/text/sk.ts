import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.enchanted-land": "Začarovaná zem",
  "game.enchanted-land.help":
    "Mestá a rytieri s dračím ostrovom. Kto zabije šesť drakov, hneď vyhráva.",
  "option.enchanted-land.helpers.refused":
    "Žiadne pravidlá to nespájajú s rozšírením Mestá a rytieri, ktoré táto hra potrebuje.",
  "option.enchanted-land.best_friends.refused":
    "Žiadne pravidlá to nespájajú s rozšírením Mestá a rytieri, ktoré táto hra potrebuje.",

  "source.dragons": "Draky",
  "counter.lairs": "Zabité draky",
  "choice.fight": "Bojovať",
  "ask.place.fight": "Vyberte rytiera, ktorý bude bojovať",
  "menu.target.dragons":
    "{points, plural, one {# bod} few {# body} other {# bodov}} alebo {dragons, plural, one {# drak} few {# draky} other {# drakov}}",

  "key.enchanted": "Začarovaná zem. Doplávajte k nej a jeden rytier sa môže vylodiť.",
  "key.lair": "Drak s utajenou silou 1 až 3. Aspoň rovnako silný rytier ho zabije a získa bod.",

  "event.fought":
    "{seat} {won, select, true {zabíja draka} other {prehráva s drakom}} so silou {strength}",

  "rules.enchanted": "Začarovaná zem",
  "rules.enchanted.fight":
    "Rytier, ktorý stojí na mieste s drakom, s ním môže bojovať. Draky majú utajenú silu 1 až 3 a aspoň rovnako silný rytier získa bod. Kto zabije {to_win, plural, one {# draka} few {# draky} other {# drakov}}, vyhráva hru.",

  "piece.lair": "drak",
  "explain.enchanted": "Toto je začarovaná zem, kde sa rytieri voľne túlajú a bojujú s drakmi.",
  "explain.lair":
    "Drak{level, plural, =0 { s utajenou silou} other { so silou #}}. Aspoň rovnako silný aktívny rytier ho zabije a získa bod.",

  "reason.enchanted": "V začarovanej zemi sa stavajú len dediny, a to na pobreží.",
  "reason.no_lair": "Rytier môže s drakom bojovať, len keď stojí na jeho mieste.",
  "advice.fight": "Bojovať s drakom: {place}",
  "fault.few_dragons": "Miest ({count}) je viac ako drakov ({most}).",
  "fault.enchanted_home": "Začarovaná krajina vyžaduje domov (home) na inom ostrove.",

  "why.hunt": "Váš rytier bude mať proti drakom väčšiu šancu.",
} satisfies Translation<typeof english>;
