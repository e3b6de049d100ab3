/** The two adventures that are played with Cities & Knights. */
export const quests = {
  "game.great-canal": "The Great Canal",
  "game.great-canal.help":
    "Cities & Knights in a drought. Your knights dig for water, and for points.",
  "game.enchanted-land": "Enchanted Land",
  "game.enchanted-land.help":
    "Cities & Knights, with an island of dragons. Slay six to win at once.",

  "source.canal": "Canal",
  "source.dragons": "Dragons",
  "counter.lairs": "Dragons slain",
  "earns.dig": "Digs the canal",
  "choice.fight": "Fight",
  "ask.place.fight": "Choose the knight that fights",
  "menu.target.dragons": "{points} points or {dragons} dragons",

  "canal.dug": "{dug} of {needed} dug",
  "key.canal": "Two active knights at a staked hex dig it, for a point each.",
  "key.dry": "Dry fields pay no grain until the canal is finished.",
  "key.enchanted": "The enchanted land. Reach it by ship, and one knight may cross.",
  "key.lair": "A dragon of hidden strength, 1 to 3. A knight as strong slays it for a point.",

  "event.dug": "{seats} dug the canal, for {tied, select, true {a point each} other {2 points}}",
  "event.canal_finished": "The canal is finished! Water flows, and the fields bear grain",
  "event.blocked.drought": "The drought blocked {at}",
  "event.fought":
    "{seat} {won, select, true {slew} other {was beaten by}} a dragon of strength {strength}",

  "rules.great_canal": "The Great Canal",
  "rules.great_canal.dig":
    "The fields are dry until the canal is finished. A staked hex is dug as soon as two active knights stand on its corners, and each earns its owner a point. The eighth dig finishes the canal.",
  "rules.great_canal.islands":
    "Nothing is built on the small islands, and shipping routes may not branch. A knight that sails there uses the harbours and, while the fields are dry, earns a resource from gold. It does not defend.",
  "rules.enchanted": "The enchanted land",
  "rules.enchanted.cross":
    "Reach it by ship, and one of your knights may cross for good. There it moves up to 3 places without roads, and does not defend. Only settlements are built there, on the coast.",
  "rules.enchanted.fight":
    "A knight on a dragon’s place may fight it. Dragons have a hidden strength of 1 to 3, and a knight at least as strong wins a point. {to_win} dragons win the game.",
};
