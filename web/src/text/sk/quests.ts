/** The two adventures that are played with Cities & Knights. */
export const quests = {
  "game.great-canal": "Veľký kanál",
  "game.great-canal.help":
    "Mestá a rytieri v čase sucha. Vaši rytieri kopú kanál, ktorý prinesie vodu aj body.",
  "game.enchanted-land": "Začarovaná zem",
  "game.enchanted-land.help":
    "Mestá a rytieri s dračím ostrovom. Kto zabije šesť drakov, hneď vyhráva.",

  "source.canal": "Kanál",
  "source.dragons": "Draky",
  "counter.lairs": "Zabité draky",
  "earns.dig": "Vykope úsek kanála",
  "choice.fight": "Bojovať",
  "ask.place.fight": "Vyberte rytiera, ktorý bude bojovať",
  "menu.target.dragons":
    "{points, plural, one {# bod} few {# body} other {# bodov}} alebo {dragons, plural, one {# drak} few {# draky} other {# drakov}}",

  "canal.dug": "Vykopané: {dug} z {needed}",
  "key.canal": "Dvaja aktívni rytieri pri vykolíkovanej krajine ju prekopú, každý za bod.",
  "key.dry": "Vyschnuté polia nedávajú obilie, kým nie je kanál hotový.",
  "key.enchanted": "Začarovaná zem. Doplávajte k nej a jeden rytier sa môže vylodiť.",
  "key.lair": "Drak s utajenou silou 1 až 3. Aspoň rovnako silný rytier ho zabije a získa bod.",

  "event.dug":
    "{seats} {tied, select, true {kopú kanál a získavajú po bode} other {kope kanál a získava 2 body}}",
  "event.canal_finished": "Kanál je hotový! Voda tečie a polia rodia obilie",
  "event.blocked.drought": "Sucho blokuje krajinu {at}",
  "event.fought":
    "{seat} {won, select, true {zabíja draka} other {prehráva s drakom}} so silou {strength}",

  "rules.great_canal": "Veľký kanál",
  "rules.great_canal.dig":
    "Kým nie je kanál hotový, polia sú vyschnuté. Vykolíkovaná krajina sa prekope, len čo na jej rohoch stoja dvaja aktívni rytieri, a každý z nich prinesie majiteľovi bod. Ôsmym úsekom je kanál dokončený.",
  "rules.great_canal.islands":
    "Na ostrovčekoch sa nestavia a lodné trasy sa nesmú vetviť. Rytier, ktorý tam dopláva, využíva prístavy a počas sucha získava surovinu zo zlatej rieky. Do obrany sa nezapája.",
  "rules.enchanted": "Začarovaná zem",
  "rules.enchanted.cross":
    "Keď k nej doplávate, jeden váš rytier sa tam môže natrvalo vylodiť. Pohybuje sa tam bez ciest až o 3 križovatky a do obrany sa nezapája. Stavajú sa tam len dediny, a to na pobreží.",
  "rules.enchanted.fight":
    "Rytier, ktorý stojí na mieste s drakom, s ním môže bojovať. Draky majú utajenú silu 1 až 3 a aspoň rovnako silný rytier získa bod. Kto zabije {to_win, plural, one {# draka} few {# draky} other {# drakov}}, vyhráva hru.",
};
