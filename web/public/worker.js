// The service worker. It keeps no copy of anything, so it cannot serve a stale page.

const UNREACHABLE = {
  en: ["The server cannot be reached.", "Try again"],
  pl: ["Brak połączenia z serwerem.", "Spróbuj ponownie"],
  cs: ["Server není dostupný.", "Zkusit znovu"],
  sk: ["Server je nedostupný.", "Skúsiť znova"],
};
const STYLE = `body { display: grid; place-content: center; gap: 16px; min-height: 90vh;
    background: #0c2636; color: white; font: 18px/1.4 system-ui, sans-serif; text-align: center }
  h1, p { margin: 0 0 20px }
  a { display: inline-block; padding: 12px 24px; border-radius: 10px;
    background: #f7c23c; color: #3a2010; font-weight: 700; text-decoration: none }`;

/** This runs in the page of apology, since a worker cannot read the language that was chosen. */
function translate(texts) {
  const language = [JSON.parse(localStorage["landnam.language"] ?? '""'), ...navigator.languages]
    .map((tag) => tag.split("-")[0].toLowerCase())
    .find((tag) => Object.hasOwn(texts, tag));
  if (!language) return;
  document.documentElement.lang = language;
  [document.querySelector("p").textContent, document.querySelector("a").textContent] =
    texts[language];
}

/** An installed page has no button to reload it, so the browser's own error would be a dead end. */
function unreachable() {
  const [text, again] = UNREACHABLE.en;
  // A link would lose what follows the #, such as an invitation's key.
  const page = `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Landnam</title><style>${STYLE}</style>
    <main><h1>Landnam</h1><p>${text}</p>
    <a href="" onclick="location.reload(); return false">${again}</a></main>
    <script>(${translate})(${JSON.stringify(UNREACHABLE)})</script>`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html" } });
}

async function fromServer(request) {
  const response = await fetch(request).catch(() => null);
  return response && response.status !== 429 && response.status < 500 ? response : unreachable();
}

/** Brings forward a window that has the table, or else takes one there. */
async function show(url) {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const there = windows.find((each) => each.url.split("#")[0] === url);
  return there ? there.focus() : clients.openWindow(url);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  if (mode !== "navigate" || new URL(url).pathname.startsWith("/api/")) return;
  event.respondWith(fromServer(event.request));
});

// Every push is shown, since Safari ends a subscription that shows none.
addEventListener("push", (event) => {
  const { title, body, language, url } = event.data.json();
  const shown = registration.showNotification(title, {
    body,
    lang: language,
    icon: "/icons/192.png",
    badge: "/icons/badge.png",
    data: url,
    // A table's newer notice takes the place of its older one.
    tag: new URL(url).pathname,
    renotify: true,
  });
  event.waitUntil(shown);
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});
