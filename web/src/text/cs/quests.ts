/** The two adventures that are played with Cities & Knights. */
export const quests = {
  "game.great-canal": "Velký kanál",
  "game.great-canal.help": "Města a rytíři v době sucha. Vaši rytíři kopou pro vodu i pro body.",
  "game.enchanted-land": "Začarovaná země",
  "game.enchanted-land.help":
    "Města a rytíři s ostrovem draků. Kdo jich zabije šest, ihned vítězí.",

  "source.canal": "Kanál",
  "source.dragons": "Draci",
  "counter.lairs": "Zabití draci",
  "earns.dig": "Vykope úsek kanálu",
  "choice.fight": "Bojovat",
  "ask.place.fight": "Vyberte rytíře, který bude bojovat",
  "menu.target.dragons": "{points} bodů, nebo {dragons} draků",

  "canal.dug": "Vykopáno {dug}/{needed}",
  "key.canal": "Dva aktivní rytíři u vykolíkované krajiny vykopou úsek, každý za bod.",
  "key.dry": "Vyschlá pole nedávají obilí, dokud není kanál hotov.",
  "key.enchanted": "Začarovaná země. Doplujte k ní a jeden rytíř se smí vylodit.",
  "key.lair": "Drak se skrytou silou 1 až 3. Aspoň stejně silný rytíř ho zabije a získá bod.",

  "event.dug":
    "Úsek kanálu je vykopán: {seats} {tied, select, true {získávají po bodu} other {získává 2 body}}",
  "event.canal_finished": "Kanál je hotov! Voda teče a na polích zraje obilí",
  "event.blocked.drought": "Sucho blokuje výnos: {at}",
  "event.fought":
    "{seat} {won, select, true {zabíjí draka} other {podléhá drakovi}} o síle {strength}",

  "rules.great_canal": "Velký kanál",
  "rules.great_canal.dig":
    "Dokud není kanál hotov, jsou pole vyschlá. Úsek ve vykolíkované krajině je vykopán, jakmile na jejích rozích stojí dva aktivní rytíři, a každý z nich vynese svému majiteli bod. Osmým úsekem je kanál dokončen.",
  "rules.great_canal.islands":
    "Na malých ostrovech se nestaví a lodní trasy se nesmějí větvit. Rytíř, který tam dopluje, využívá přístavy, a dokud jsou pole vyschlá, získává ze zlata surovinu. Obrany se neúčastní.",
  "rules.enchanted": "Začarovaná země",
  "rules.enchanted.cross":
    "Když k ní doplujete, smí se tam jeden váš rytíř natrvalo vylodit. Pohybuje se pak bez silnic až o 3 křižovatky a obrany se neúčastní. Stavějí se tam jen vesnice, a to na pobřeží.",
  "rules.enchanted.fight":
    "Rytíř, který stojí na místě s drakem, s ním smí bojovat. Draci mají skrytou sílu 1 až 3 a aspoň stejně silný rytíř získá bod. Kdo zabije {to_win} draků, vyhrává hru.",
};
