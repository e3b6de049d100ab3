export const text = {
  "tables.open_seats": "{count, plural, one {# open seat} other {# open seats}}",
  "tables.turn": "Turn {turn}",
  "tables.more": "Show more",
  "tables.hide": "Hide this table",
  "tables.hidden": "Hidden on this device. You can show it again under “Your personal link”.",
  "person.clubs": "{count, plural, one {Your club} other {Your clubs}}",
  "person.found": "Found a club",
  "person.page": "Your personal link",
  "person.to_club": "Back to the club",
  "person.deleted": "Someone who left",
  "person.members_only":
    "A club’s tables are for its members only. Open the club’s link first, or your personal link if you have joined on another device.",

  "me.show": "Show my link",
  "me.warning":
    "Whoever has this link is you: they see your cards and play your seats. Never send it to anyone else.",
  "me.link": "For your own devices only",
  "me.renew": "Renew my link",
  "me.renew.warning":
    "Do this if someone else has seen your link. The old one stops working, and each of your other devices needs the new one.",
  "me.renewed": "You have a new link. Keep it in place of the old one.",

  "link.title": "Played here before?",
  "link.paste": "Paste your personal link",
  "link.paste.help":
    "It works even if it names an older address of this server. So does a link to a club or a table.",
  "link.use": "Use it",
  "link.wrong":
    "That is not a whole personal link. One has /me#person= in it, followed by a long code.",
  "link.question": "Is this your link?",
  "link.plays_as": "Plays as {name}",
  "link.member_of": "Member of {clubs}",
  "link.running": "{count, plural, one {# game going on} other {# games going on}}",
  "link.adopt":
    "Go on only if it is your own. If someone else sent it, they would see your cards in every game that you play here.",
  "link.merge":
    "This device has tables or clubs of its own. They will pass to this link for good, and this device’s own link will stop working. If someone else sent it, cancel: they would get your games.",
  "link.mine": "Yes, it is mine",
  "link.already": "Yes. This device uses it already.",
  "link.empty": "This link has no tables or clubs on this server. It may be from another one.",
  "link.replaced":
    "Your personal link was replaced on another device. Open the new one here to get your tables and clubs back.",
  "link.ok": "OK",
  "link.done": "Welcome back. Your tables and clubs are on this device now.",
};

declare global {
  interface EnglishText {
    person: typeof text;
  }
}
