export const text = {
  "club.found.help":
    "A club is one link for the people you play with. They see its tables and sit down with a tap, and it keeps your results and standings. Nobody outside it sees anything.",
  "club.found.barred": "On this server, only whoever runs it can found a club.",
  "club.found": "Found the club",
  "club.name": "The club’s name",
  "club.my_name": "Your name in the club",
  "club.invited":
    "You are invited to this club of {count, plural, one {# member} other {# members}}. Join to see its tables, results and standings.",
  "club.join": "Join the club",
  "club.is_it_you":
    "If that is you, paste your personal link below. If you have lost it, join under another name, and the founder can give you your record back.",
  "club.member_already": "Already a member?",
  "club.closed": "This club needs its link",
  "club.closed.help":
    "Only members see a club. Ask one of them for its current link: an older one may have been renewed, or the club may be gone.",
  "club.size":
    "{members, plural, one {# member} other {# members}} · {games, plural, one {# game played} other {# games played}}",
  "club.tables": "The club’s tables",
  "club.no_tables": "Nobody is playing right now. Open a table, and it appears here for everyone.",
  "club.new_table": "New table: {club}",
  "club.sit": "Join",
  "club.watch": "Watch",
  "club.return": "Play",
  "club.keep": "Keep your personal link",
  "club.keep.help":
    "It brings you and your rating back on a new phone, or if this browser forgets you.",
  "club.results": "Results",
  "club.unrated": "not rated",
  "club.points": "{count, plural, one {# point} other {# points}}",
  "club.bot": "bot",
  "club.members": "Members",
  "club.founder": "founder",
  "club.invite": "Invite someone",
  "club.invite.help":
    "Anyone who has this link can join, and then sees the club’s tables and results.",
  "club.link": "The club’s link, for your friends",
  "club.renew": "Renew the club’s link",
  "club.renew.warning": "Nobody can join by the old link any more. All members stay.",
  "club.renewed": "The club has a new link.",

  "standings.title": "Standings",
  "standings.none":
    "They begin with the first rated game: one with at least two members, and without hints.",
  "standings.rating": "Rating",
  "standings.games": "Games",
  "standings.wins": "Wins",
  "standings.points": "Avg. points",
  "standings.provisional": "A rating with a ? rests on only a few games.",

  "member.no_games": "No rated games yet.",
  "member.against": "Head to head",
  "member.ahead": "Ahead",
  "member.behind": "Behind",
  "member.rename": "Change my name",
  "member.save": "Save",
  "member.leave": "Leave the club",
  "member.leave.warning":
    "You lose your seats at the club’s tables, and your place in its standings. Past results keep your name.",
  "member.leave.founder": "The member of longest standing takes over from you.",
  "member.leave.last":
    "You are its last member, so the club is deleted for good, with its tables and results.",
  "member.remove": "Remove from the club",
  "member.remove.warning":
    "{name} will no longer see the club, and loses any seat at its tables. The club gets a new link, so that the old one is no way back in.",
  "member.removed": "Removed. The club has a new link.",
  "member.return": "Lost their device?",
  "member.return.help":
    "If {name} has lost both device and personal link, they join again by the club’s link, under any name. You then give that newcomer this name and record, and the old device loses the club.",
  "member.return.nobody": "There is no newcomer yet.",
  "member.return.as": "Joined again as",
  "member.return.do": "Give the record back",
  "member.returned": "{name} has their record back.",

  "me.help":
    "There are no accounts here. One link brings you, with your tables and clubs, to another device. Keep it somewhere safe, in case this browser forgets you.",
  "me.unhide": "Show {count, plural, one {# hidden table} other {# hidden tables}}",
  "me.leave": "Forget me on this device",
  "me.leave.warning":
    "For a borrowed device. Your games and clubs go on, but only your personal link leads back to them, so keep it first. Opened records and other people’s seats at this device are forgotten too.",
  "me.left": "This device has forgotten you.",
  "me.delete": "Delete me from this server",
  "me.delete.warning":
    "You resign your running games and leave your clubs. Your name and your chat are erased everywhere, and tables with no other person are deleted. This cannot be undone.",
  "me.deleted": "You have been deleted from this server.",
};

declare global {
  interface EnglishText {
    club: typeof text;
  }
}
