/** After the game: charts, the replay, records and the proof of the dice. */
export const text = {
  "charts.open": "Charts",
  "charts.title": "How the game went",
  "charts.points": "Points, turn by turn",
  "charts.rolls": "Rolls",
  "charts.rolls.help":
    "Bars show how often each came up. The lines show the average for fair dice.",
  "charts.income": "Cards from the dice",
  "charts.income.help":
    "The line is the average for the same buildings, with the robber where he stood. A bar past it is good luck.",
  "charts.against": "{count}, expected {expected, number, ::.0}",
  "rolls.title": "Rolls so far",
  "rolls.none": "Nobody has rolled yet.",
  "rolls.recent": "Last rolls, the newest on the right",
  "rolls.set.help": "Dice that a player set (*) are not counted: {count}.",

  "replay.title": "Replay",
  "replay.where": "Turn {turn} · move {step} of {last}",
  "replay.unfinished": "Turn {turn} · the record ends unfinished",
  "replay.back": "Previous move",
  "replay.next": "Next move",
  "replay.run": "Play the moves",
  "replay.stop": "Stop",
  "replay.hands": "Open hands",
  "replay.more": "Hands, charts and more",
  "replay.share": "Share",
  "replay.link": "This link opens the replay at this move",
  "replay.play_on": "Play on from here",
  "replay.play_on.help": "A new table starts from this position, with the same hands and new dice.",
  "reason.no_such_step": "The game cannot go on from there.",
  "replay.my_seat": "Take the place of",

  "record.open": "Open a record",
  "record.download": "Download the record",
  "record.too_large": "A record may have at most {most} MB.",

  "proof.title": "Were the dice fair?",
  "proof.proven":
    "The server fixed a secret before the game, and the players’ browsers added randomness. The board, and every roll and draw, follow from the two.",
  "proof.resumed":
    "Since this game was taken up from an earlier one, every roll and draw has followed from a secret that the server fixed and randomness that the players’ browsers added.",
  "proof.partly_salted":
    "These dice are proven only for some of the players: the randomness of at least one person is not in them.",
  "proof.bots_unknown":
    "The dice follow from the server’s secret and the seats’ randomness. That proves them only if none of it came from a bot’s seat, which this record does not say.",
  "proof.forged": "The proof of these dice is false. “landnam verify” says why.",
  "proof.no_receipt":
    "This browser added no randomness to these dice, so it has none to check. “landnam verify” checks the rest on the downloaded record.",
  "proof.receipt": "Check the dice yourself",
  "proof.receipt.help":
    "Keep this command, and run it on the downloaded record after the game. It confirms that your randomness was used, and that no bot had any.",
  "proof.unsalted": "These dice are not proven: no player added randomness.",
  "proof.unpledged": "These dice are not proven: the game was simulated or imported.",
  "proof.seen":
    "This browser has checked it: the secret fits the fingerprint that it saw before the game, and its own randomness is there.",
  "proof.broken":
    "Warning: the secret or the randomness is not what this browser saw before the game.",
  "proof.pledged": "Fingerprint of the dice:",
  "proof.secret": "Secret:",
  "proof.limits":
    "The server alone could not choose the dice. Whoever runs it could have looked at them, and with a seat of their own could have chosen them.",

  "review.title": "Review",
  "review.chances": "Chance of winning",
  "review.chances.help":
    "By turn, with all hands open. A red dot is a mistake. Tap the graph to go there.",
  "review.working": "Judging the decisions… {progress, number, ::percent}",
  "review.accuracy": "Accuracy, and whose game to show",
  "review.accuracy.title": "Accuracy",
  "review.percent": "{share, number, ::percent}",
  "review.change": "{share, number, ::percent sign-except-zero}",
  "review.changes": "Luck and play",
  "review.changes.help":
    "What took the chance from {first, number, ::percent} to {last, number, ::percent}.",
  "review.cause.dice": "The dice",
  "review.cause.sevens": "Sevens",
  "review.cause.robber": "The robber",
  "review.cause.draws": "Cards drawn",
  "review.cause.trades": "Trades",
  "review.cause.decisions": "Own mistakes",
  "review.cause.rest": "Others’ play, and the rest",
  "review.costliest": "Costliest decisions",
  "review.costliest.help":
    "Each is judged by what the player could see, and not by how the dice fell afterwards.",
  "review.flawless": "Expert finds no clear mistake.",
  "review.turn": "Turn {turn}",
  "review.founding": "Founding",
  "review.cost": "{share, number, ::percent sign-except-zero} chance",
  "review.cost.solo": "{share, number, ::percent sign-except-zero} of the score",
  "review.played": "Played",
  "review.better": "Better",
  "review.show": "Show on the board",
  "review.retry": "Try again from here",
  "replay.turn.back": "Previous turn",
  "replay.turn.next": "Next turn",
  "replay.mistake.back": "Previous mistake",
  "replay.mistake.next": "Next mistake",
  "replay.mistake.none": "No more mistakes are marked that way.",
};
