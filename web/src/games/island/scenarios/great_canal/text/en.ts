export const text = {
  "game.great-canal": "The Great Canal",
  "game.great-canal.help":
    "Cities & Knights in a drought. Your knights dig for water, and for points.",
  "option.great-canal.helpers.refused":
    "No rules combine it with Cities & Knights, which this game needs.",
  "option.great-canal.best_friends.refused":
    "No rules combine it with Cities & Knights, which this game needs.",

  "source.canal": "Canal",
  "earns.dig": "Digs the canal",

  "canal.dug": "{dug} of {needed} dug",
  "key.canal": "Two active knights at a staked hex dig it, for a point each.",
  "key.dry": "Dry fields pay no grain until the canal is finished.",

  "event.dug": "{seats} dug the canal, for {tied, select, true {a point each} other {2 points}}",
  "event.canal_finished": "The canal is finished! Water flows, and the fields bear grain",
  "event.blocked.drought": "The drought blocked {at}",

  "rules.great_canal": "The Great Canal",
  "rules.great_canal.dig":
    "The fields are dry until the canal is finished. A staked hex is dug as soon as two active knights stand on its corners, and each earns its owner a point. Dig number {digs} finishes the canal.",

  "explain.dry": "It is dry, and pays nothing until the canal is finished.",
  "explain.undug": "The canal runs here. Two active knights at this hex dig it.",
};

declare global {
  interface EnglishText {
    great_canal: typeof text;
  }
}
