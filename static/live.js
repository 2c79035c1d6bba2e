// Keeps an open page current. The server pushes the public board, and says "changed" when the
// rest is worth fetching. Where there is no stream, each failed attempt fetches: that is polling.
const RETRY = 2000;
const SILENCE = 45000; // two missed heartbeats

const page = () => document.getElementById("page");
const offline = document.getElementById("offline");
const notice = document.getElementById("notice");
let source, timer, fetching, stale, overtaking;
let changedAt = 0; // the server's time of the latest change to catch up with

async function refresh(at = Infinity) {
  changedAt = Math.max(changedAt, at);
  stale = true;
  if (fetching) return;
  fetching = true;
  while (stale) {
    stale = false;
    await htmx.ajax("GET", page().dataset.url, { source: page() });
  }
  fetching = false;
}

function showBoard(text) {
  if (document.getElementById("board")) {
    htmx.swap({ text, sourceElement: page(), target: page(), swap: "none" });
  } else if (page().classList.contains("follows")) {
    refresh();
  }
}

function connectIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(connect, delay);
}

// A browser allows six connections to a site, so a hidden tab gives its stream back.
function connect() {
  clearTimeout(timer);
  source?.close();
  if (document.hidden || !page().dataset.stream) return;
  source = new EventSource(page().dataset.stream);
  connectIn(SILENCE);
  source.onopen = () => refresh();
  source.onerror = () => {
    source.close();
    refresh();
    connectIn(RETRY);
  };
  source.addEventListener("ping", () => connectIn(SILENCE));
  source.addEventListener("changed", ({ data }) => refresh(Number(data)));
  source.addEventListener("board", ({ data }) => showBoard((overtaking = data)));
}

document.addEventListener("visibilitychange", connect);
addEventListener("online", () => {
  offline.hidden = true;
  connect();
});
addEventListener("offline", () => (offline.hidden = false));
connect();

// Requests go one at a time (hx-sync on the body), so answers arrive in order.
const sending = new Set();
let leavingFor;

document.addEventListener("htmx:config:request", (event) => {
  const { request } = event.detail.ctx;
  if (!request.form) return;
  const again = [...sending].some(({ form }) => form === request.form);
  if (again && !request.form.hasAttribute("data-keep")) event.preventDefault(); // a double tap
  else sending.add(request);
});

// A form that saves itself may still be on its way, so a link waits for it.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !sending.size || link.hash) return;
  event.preventDefault();
  leavingFor = link.href;
});

document.addEventListener("htmx:before:request", (event) => {
  const { request } = event.detail.ctx;
  overtaking = null;
  if (request.form) return;
  // This refresh may have queued behind a form, whose answer has brought a newer page already.
  if (Number(page().dataset.now) > changedAt) event.preventDefault();
  request.action = page().dataset.url;
  changedAt = 0;
});

document.addEventListener("htmx:after:request", (event) => {
  const { request, response, hx } = event.detail.ctx;
  const failed = response.status >= 400;
  const ours = !failed || hx.retarget || hx.refresh; // else it is a proxy's page, or our 500
  offline.hidden = Boolean(ours);
  if (!ours) {
    connectIn(RETRY);
    return event.preventDefault();
  }
  if (failed || !request.form) return;
  notice.replaceChildren();
  clearSent(request);
});

// What was typed while the form was on its way stays, and so does all of one that saves itself.
function clearSent({ form, body }) {
  for (const input of form.querySelectorAll("[type=file]")) {
    if (body.get(input.name)?.size) input.value = "";
  }
  if (form.hasAttribute("data-keep")) return;
  const since = [...form.querySelectorAll("textarea")].map((field) => {
    const sent = body.get(field.name);
    return [field, field.value.startsWith(sent) ? field.value.slice(sent.length) : field.value];
  });
  form.reset();
  for (const [field, text] of since) if (text) field.value = text;
}

// When a new phase takes a form away, the words that were in it are handed back.
let unsent = [];
document.addEventListener("htmx:before:swap", () => {
  const fields = page().querySelectorAll("form:not([data-keep]) textarea");
  unsent = [...fields].filter((field) => field.value.trim() && field.value !== field.defaultValue);
});
document.addEventListener("htmx:after:swap", () => {
  for (const field of unsent.splice(0).filter((each) => !each.isConnected)) {
    if (notice.querySelector("textarea")?.value === field.value) continue; // a refusal has it
    notice.append(document.getElementById("unsent").content.cloneNode(true));
    notice.lastElementChild.querySelector("textarea").value = field.value;
  }
});

document.addEventListener("htmx:error", () => {
  offline.hidden = false;
  connectIn(RETRY);
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  sending.delete(ctx.request);
  if (ctx.request.form && ctx.response?.status !== 200) leavingFor = null; // stay, and show why
  if (leavingFor && !sending.size) location.assign(leavingFor);
  // A board that was pushed while this answer was on its way may be newer than the one in it.
  if (overtaking && document.getElementById("board")) showBoard(overtaking);
  const url = new URL(page().dataset.url, location);
  if (url.pathname !== location.pathname) {
    history.replaceState(null, "", url);
    scrollTo(0, 0);
  }
});
