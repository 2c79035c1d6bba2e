// Keeps an open page current. The server pushes small pieces of it, and says "changed" when the
// rest is worth fetching. Behind a proxy that holds streams back, the page asks for one batch of
// messages at a time. Where neither gets through, it fetches itself every two seconds.
const POLL = 2000;
const DOUBT = 300; // with no ping by now, the page asks for batches too
const HELD_BACK = 3000; // and with none by now, it gives up the stream
const LATE = 1000; // for a push that should have come before an answer
const PEEK = 5000; // how often a Live game's hidden tab looks for news
const SILENCE = 45000; // two missed heartbeats

const offline = document.getElementById("offline");
const loadedAssets = page().dataset.assets;
let source, batch, watchdog;
let doubts = [];
let streaming; // messages are known to get through, so there is no need to poll
let overtaking = []; // the pieces that were pushed after the latest request began
let heardAt; // when the latest came
let unmarked; // a pushed post is on the page, and the server does not know that it has been read
// A stream that worked has ended, as at a restart. Every phone then asks at once, so this one waits
// for its next stream without polling, which would only lengthen the queue.
let patient;
let behind; // the latest change that the page does not show yet, with the server's time of it

// Forms come first: htmx skips this request while one is on its way, and aborts it when one is sent
// (see hx-sync on #page).
function catchUp() {
  if (behind) htmx.ajax("GET", page().dataset.url, { source: page() });
}

function refresh(at = Infinity) {
  behind = { at: Math.max(at, behind?.at ?? 0) };
  overtaking = overtaking.filter((piece) => piece.dataset.line); // a line is never out of date
  catchUp();
}

// A piece takes the place of its namesakes. One that is a line joins the feed that takes its kind,
// unless it is there already. A page that has no place for a piece which it follows fetches itself.
function place(piece) {
  const { piece: name, line } = piece.dataset;
  const selector = line ? `[data-feed~="${name}"]` : `[data-piece="${name}"]`;
  const [target, ...others] = all(selector);
  if (line && target?.querySelector(`[data-line="${line}"]`)) return "";
  if (!target || all("article", target).length >= target.dataset.most) {
    if (page().matches(`[data-follows~="${name}"]`)) refresh();
    return "";
  }
  for (const each of [target, ...others]) each.closest("[data-hash]")?.setAttribute("data-outdated", "");
  unmarked ||= piece.matches("article");
  return `<hx-partial hx-target='${selector}' hx-swap="${line ? "beforeend" : "outerMorph"}">${piece.outerHTML}</hx-partial>`;
}

function show(pieces) {
  const text = pieces.map(place).join("");
  if (text) htmx.swap({ text, sourceElement: page(), target: page(), swap: "none" });
}

function receive({ data }) {
  if (!streaming) return refresh();
  const pieces = [...parse(data).body.children];
  heardAt = performance.now();
  overtaking.push(...pieces);
  show(pieces);
}

// Fetching a chat marks it as read, which is done once, on the way out, and not after each post.
function markAsRead() {
  if (unmarked) fetch(page().dataset.url, { keepalive: true }).catch(() => {});
  unmarked = false;
}

for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, markAsRead, true);

function connectIn(delay, patiently) {
  clearTimeout(watchdog);
  watchdog = setTimeout(connect, delay, patiently);
}

function hangUp() {
  doubts.forEach(clearTimeout);
  source?.close();
  batch?.close();
}

function listen(query = "") {
  const opened = new EventSource(page().dataset.stream + query);
  opened.onerror = () => {
    hangUp();
    // Only a failed reconnection is worth a fetch. Firefox also ends a stream when a link is followed.
    if (patient ? !streaming : batch) refresh();
    patient ||= streaming && !batch;
    streaming = false;
    connectIn(POLL, patient);
  };
  opened.addEventListener("changed", ({ data }) => refresh(Number(data)));
  opened.addEventListener("board", receive);
  return opened;
}

// Between two batches, the server keeps this id's messages.
function askForBatch(id) {
  batch?.close();
  batch = listen(`?poll=${id}`);
  batch.addEventListener("again", () => {
    streaming = true;
    connectIn(SILENCE);
    askForBatch(id);
  });
}

// A browser allows six connections to a site, so a hidden tab closes its stream.
function connect(patiently) {
  clearTimeout(watchdog);
  hangUp();
  patient = patiently;
  source = batch = streaming = null;
  if (document.hidden || !page().dataset.stream) return;
  source = listen();
  connectIn(SILENCE);
  source.addEventListener("ping", () => {
    if (!streaming) refresh();
    doubts.forEach(clearTimeout);
    batch?.close();
    batch = null;
    streaming = true;
    connectIn(SILENCE);
  });
  if (!patient) doubts = [setTimeout(askForBatch, DOUBT, Math.random()), setTimeout(() => source.close(), HELD_BACK)];
}

setInterval(() => {
  if (streaming || !source) catchUp();
  else if (!patient) refresh();
}, POLL);
setInterval(() => document.hidden && page().matches(".live:not(.over)") && refresh(), PEEK);
for (const type of ["visibilitychange", "online", "offline"]) {
  addEventListener(type, () => {
    connect();
    if (source) refresh();
  }, true);
}
connect();

// htmx moves elements with this where it exists, and Chromium then fails to draw a <details> that
// a form was moved into. Without it, htmx does as it does in Safari.
delete Element.prototype.moveBefore;

// An answer leaves empty each part that this page already has.
htmx.registerExtension("parts", {
  htmx_before_morph_node: (part, { newNode }) => !part.dataset?.hash || part.dataset.hash !== newNode.dataset.hash || newNode.hasChildNodes(),
});

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  ctx.request.headers["HX-Parts"] = partHashes();
  ctx.behind = behind;
  ctx.began = performance.now();
  ctx.from = { ...page().dataset };
  overtaking = [];
  // A page that is current needs no new one in answer to a form whose whole result is pushed.
  if (streaming && !behind && ctx.request.form?.matches("[data-pushed]")) ctx.request.headers["HX-Pushed"] = "1";
});

document.addEventListener("htmx:error", () => (offline.hidden = false));

// A stream can die with no error. A form that gets no answer shows that sooner than the watchdog.
addEventListener("unanswered", () => {
  offline.hidden = false;
  if (streaming) connect(!batch);
});

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  const failed = ctx.request.method === "GET" && ctx.response.status >= 500;
  const ours = ctx.hx.retarget && !failed; // a proxy's page, or a Wi-Fi login's, has no such header
  offline.hidden = Boolean(ours);
  if (!ours) event.preventDefault();
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx.response?.status === 204) awaitPush(ctx);
  else if (ctx.status === "swapped") arrive(ctx);
  else if (ctx.request.method === "POST") behind = { at: Infinity }; // refused, so perhaps out of date
  else return;
  setTimeout(catchUp);
});

// A form's result is pushed before its answer is sent. If nothing has come, the stream is dead.
function awaitPush({ began }) {
  setTimeout(() => {
    if (heardAt > began) return;
    connect();
    refresh();
  }, LATE);
}

// Runs when a page from the server has been drawn. `known` is what was missing when it was asked for.
function arrive({ from, behind: known }) {
  const { now, url, stream, home, game, assets } = page().dataset;
  if (behind === known || Number(now) > behind?.at) behind = null;
  // What was pushed while this answer was on its way may be newer than the answer.
  show(overtaking);
  if (stream !== from.stream) connect();
  if (new URL(url, location).pathname !== location.pathname) {
    history.replaceState(null, "", url);
    scrollTo(0, 0);
  }
  // Whoever is reading the rules or an old log when the roles are dealt is taken to the game.
  if (game && game !== from.game && from.home && url !== home) {
    page().dataset.url = home;
    behind = { at: Infinity };
  }
  // After an upgrade the page needs the new styles and scripts. That waits while any text is unsent.
  const typing = all("textarea, [type=text], [type=file]").some((field) => field.value !== field.defaultValue);
  const busy = behind || typing || document.querySelector("#notice .notice");
  if (assets !== loadedAssets && !busy) location.reload();
}
