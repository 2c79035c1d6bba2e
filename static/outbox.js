// Gets each form to the server. A sending has a key, by which the server does its work once, so it
// is simply sent until it is answered. Sendings go one at a time (see hx-sync on the body).
const PATIENCE = 5000; // for the first try; each later one waits longer
const UPLOAD = { patience: 300_000, tries: 5 }; // a file can also fail because it is unreadable
const PAUSE = 1000;

const outbox = new Set();
let leavingFor;

const hasFile = ({ body }) => [...body.values()].some((value) => value.size);

async function attempt(action, request, patience) {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), patience);
  const response = await fetch(action, { ...request, signal: timeout.signal });
  await response.clone().text(); // a link can also drop in the middle of an answer
  return response.headers.has("HX-Retarget") ? response : null; // else it is a proxy's page
}

async function deliver(action, request) {
  const upload = hasFile(request);
  for (let tries = 1; !upload || tries <= UPLOAD.tries; tries++) {
    const patience = upload ? UPLOAD.patience : Math.min(tries, 6) * PATIENCE;
    const response = await attempt(action, request, patience).catch(() => null);
    if (response) return response;
    document.getElementById("offline").hidden = false;
    await htmx.timeout(Math.min(tries, 3) * PAUSE);
  }
  const notice = document.getElementById("undelivered").innerHTML;
  return new Response(notice, { status: 408, headers: { "HX-Retarget": "#notice" } });
}

document.addEventListener("htmx:config:request", ({ detail: { ctx }, defaultPrevented }) => {
  const { request } = ctx;
  if (request.method !== "POST" || defaultPrevented) return;
  request.body.set("key", crypto.getRandomValues(new Uint32Array(3)).join("-"));
  if (ctx.leftover) {
    request.body = new URLSearchParams(ctx.leftover);
    request.body.set("page", document.getElementById("page").dataset.url);
  }
  request.timeout = 0;
  ctx.fetch = deliver;
  outbox.add(request);
  document.body.classList.add("sending");
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (!outbox.delete(ctx.request)) return;
  if (ctx.status !== "swapped") leavingFor = null; // stay, and show why
  if (outbox.size) return;
  document.body.classList.remove("sending");
  if (leavingFor) location.assign(leavingFor);
  leavingFor = null;
});

// A link waits for what is on its way.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([href^='#'], [data-quote])");
  if (!link || !outbox.size) return;
  event.preventDefault();
  leavingFor = link.href;
});

// A reload cannot be made to wait, so the tab's next page sends what is left.
addEventListener("pagehide", () => {
  const texts = (body) => [...body].filter(([, value]) => typeof value === "string");
  const left = [...outbox].filter((request) => !hasFile(request));
  sessionStorage.outbox = JSON.stringify(left.map(({ action, body }) => [action, texts(body)]));
});
for (const [action, leftover] of JSON.parse(sessionStorage.outbox ?? "[]")) htmx.ajax("POST", action, { leftover });
sessionStorage.removeItem("outbox");
