/** Losing a seat and getting it back, and the server's notices. */
export const text = {
  "claim.title": "Lost your seat?",
  "claim.watch": "Watch, or ask for it back",
  "claim.old_device": "the device that has the seat",
  "claim.help": "Say who you are. The host or another player must agree, and everyone is told.",
  "claim.asked": "You have asked for {name}’s seat.",
  "claim.tell": "{names} can agree. Tell them this code:",
  "claim.away":
    "Another player can agree once they are back in their seat. Or run this on the server’s computer:",
  "claim.alone":
    "No other person plays here. On the server’s computer, this command gives you a link:",
  "claim.refused": "The table did not give you that seat.",
  "claim.question": "A request for a seat",
  "claim.theirs": "Someone says “I am {name}” and asks for that seat back. Their code:",
  "claim.mine":
    "Another device asks for your seat, {name}. If it is not yours, refuse within half a minute. Its code:",
  "claim.agree": "Give the seat",
  "claim.refuse": "Refuse",
  "claim.warning":
    "Whoever has the code {code} gets {name}’s seat, and sees its cards. Ask {name} for the code first.",
  "claim.warning.mine":
    "The device that shows {code} gets your seat and your cards, and this one loses them.",
  "claim.contested": "{name} still has this table open, and gets half a minute to refuse.",
  "notice.moved": "{name}’s seat has moved to another device.",
  "notice.regained": "{name} has the seat back. {other} agreed.",
  "notice.timed_out": "{name} ran out of time, so the table moved for them.",
  "notice.stand_in": "{other} let a bot stand in for {name}.",
  "notice.stand_in.own": "{name} asked a bot to stand in.",
  "notice.stand_in_ended": "{other} dismissed the bot that stood in for {name}.",
  "notice.stand_in_ended.own": "{name} took the seat back from the bot.",
  "notice.resigned": "{name} resigned. A bot plays on in that seat.",
  "notice.removed": "{other} removed {name} from the table.",
  "notice.paused": "{name} paused the game.",
  "notice.resumed": "{name} resumed the game.",
  "notice.timer_set": "{name} set the turn timer to {time}.",
  "notice.timer_off": "{name} turned the turn timer off.",
  "notice.took_back": "{name} took a move back.",
  "tables.deleted": "This table is deleted, or no longer open to you",
  "end.rating": "Your rating in the club: {change}, now {rating}",
  "removed.back": "Back to the table",
  "reason.removed": "The host has removed you from this table.",
  "reason.wrong_password": "That is not the server’s password.",
};
