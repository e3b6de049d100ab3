/** Playing at an address that lasts only for one run of the server. */
export const text = {
  "tunnel.title": "This server’s address",
  "tunnel.keep":
    "This address is temporary. Keep your personal link, and your seat comes back at the next one.",
  "tunnel.not_now": "Not now",
  "tunnel.gone":
    "The address may have changed. Copy your personal link, ask the host for the new address, and paste it there.",
  "tunnel.closed":
    "The tunnel is down, so friends far away are cut off. If it stays down, restart the server and send the new link. The game is kept.",
  "tunnel.watching": "Playing here? At a new address you start out watching.",
  "tunnel.guest": "You are a guest here",
  "tunnel.guest.help":
    "Tables here are made by the host, and by the members of a club. Ask for a link to a table or to the club, and open it.",
  "tunnel.returning": "Played here before?",
  "claim.or": "No link?",
};

declare global {
  interface EnglishText {
    tunnel: typeof text;
  }
}
