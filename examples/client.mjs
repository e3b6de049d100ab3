// Takes an open seat and plays at random: node client.mjs LINK_OF_THE_TABLE [NAME]
// Node 20 needs --experimental-websocket. docs/protocol.md describes the messages.
const [link, name = "Client"] = process.argv.slice(2);
const { origin, pathname } = new URL(link);
const table = `${origin}/api/tables/${pathname.split("/")[2]}`;

const answer = await fetch(`${table}/seats`, { method: "POST", body: JSON.stringify({ name }) });
if (!answer.ok) throw new Error(await answer.text());
const { token } = await answer.json();

const anyOf = (items) => items.splice(Math.floor(Math.random() * items.length), 1)[0];

/** The actions that answer a prompt. A better bot would look at the view too. */
function choose(prompt) {
  const { picks, count } = anyOf(prompt.choices.filter(isReady));
  const actions = picks.flatMap(({ action, limit }) => Array(limit ?? 1).fill(action));
  return Array.from({ length: count }, () => anyOf(actions));
}

const isReady = ({ closed, picks, widget }) => !closed && picks.length > 0 && widget !== "offer";

const socket = new WebSocket(`${table.replace("http", "ws")}/socket`);
const send = (message) => socket.send(JSON.stringify(message));
let latest = null;
let awaitsReply = false;

socket.onopen = () => send({ type: "hello", token, salt: crypto.randomUUID().replaceAll("-", "") });
socket.onclose = () => process.exit(latest?.table.status === "over" ? 0 : 1);
socket.onmessage = async ({ data }) => {
  const message = JSON.parse(data);
  if (message.type === "update") {
    latest = message;
  } else {
    if (message.type === "refused") console.error(message.reason.text);
    // A server takes 30 commands a second from one connection.
    await new Promise((done) => setTimeout(done, 35));
    awaitsReply = false;
  }
  if (latest?.table.status === "over") {
    console.log(latest.table.winners.includes(latest.seat) ? "Won." : "Lost.");
    process.exit(0);
  } else if (!awaitsReply && latest?.prompt && latest.table.waiting_for.includes(latest.seat)) {
    awaitsReply = true;
    const { prompt } = latest;
    send({ type: "act", id: crypto.randomUUID(), prompt: prompt.id, actions: choose(prompt) });
  }
};
