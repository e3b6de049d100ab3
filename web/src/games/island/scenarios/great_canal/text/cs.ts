import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.great-canal": "Velký kanál",
  "game.great-canal.help": "Města a rytíři v době sucha. Vaši rytíři kopou pro vodu i pro body.",
  "option.great-canal.helpers.refused":
    "Žádná pravidla to nespojují s rozšířením Města a rytíři, které tato hra potřebuje.",
  "option.great-canal.best_friends.refused":
    "Žádná pravidla to nespojují s rozšířením Města a rytíři, které tato hra potřebuje.",

  "source.canal": "Kanál",
  "earns.dig": "Vykope úsek kanálu",

  "canal.dug": "Vykopáno {dug}/{needed}",
  "key.canal": "Dva aktivní rytíři u vykolíkované krajiny vykopou úsek, každý za bod.",
  "key.dry": "Vyschlá pole nedávají obilí, dokud není kanál hotov.",

  "event.dug":
    "Úsek kanálu je vykopán: {seats} {tied, select, true {získávají po bodu} other {získává 2 body}}",
  "event.canal_finished": "Kanál je hotov! Voda teče a na polích zraje obilí",
  "event.blocked.drought": "Sucho blokuje výnos: {at}",

  "rules.great_canal": "Velký kanál",
  "rules.great_canal.dig":
    "Dokud není kanál hotov, jsou pole vyschlá. Úsek ve vykolíkované krajině je vykopán, jakmile na jejích rozích stojí dva aktivní rytíři, a každý z nich vynese svému majiteli bod. Kanál je dokončen {digs}. úsekem.",

  "explain.dry": "Je vyschlá a do dokončení kanálu nic nevynáší.",
  "explain.undug": "Tudy povede kanál. Vykopou ho dva aktivní rytíři u této krajiny.",

  "reason.inland_water": "Po jezeře ani po nádrži lodě neplují.",
  "reason.small_island": "Na malých ostrovech se nestaví.",
  "reason.branch": "Lodní trasy se nesmějí větvit.",
  "reason.home_only": "Noví rytíři patří na domovský ostrov.",
  "fault.canal_course": "Kanál je řada sousedních dílů: pánev, aspoň dva úseky a jezero.",
  "fault.canal_end":
    "Kanál {terrain, select, desert {začíná v poušti, která} other {končí v moři, které}} se nemíchá, a to {at} nesplňuje.",

  "why.digging": "Vaši rytíři budou tam, kde mohou kopat kanál.",
} satisfies Translation<typeof english>;
