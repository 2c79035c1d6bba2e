// The shared screen: it shrinks until everything fits, and shows the news in turn.
// This file keeps to what Chromium 76 has, as on a TV that cannot run the other scripts.
const RELOAD_AFTER = 3000;
const GLANCE = 5000; // a page of the news stays for this long, and for PER_LETTER more for each letter
const PER_LETTER = 50;

const html = document.documentElement;
const every = (selector, within = document) => [...within.querySelectorAll(selector)];
const isLive = () => html.classList.contains("js");
const textOf = (element) => element.textContent.replace(/\s+/g, " ").trim();

// No browser lets a script cancel a <meta> refresh, so this keeps the page's from being read at all.
document.write("<!--");

function fit() {
  const boxes = [html, ...every(".set, .side, .table, .arrivals, #news")];
  const overflows = () => boxes.some((box) => box.scrollHeight > box.clientHeight + 1);
  let size = Math.max(12, Math.min(innerWidth / 64, innerHeight / 36));
  do html.style.fontSize = `${size}px`;
  while (overflows() && (size *= 0.95) > 9);
}

// The news has pages, in the paper and then in the bulletin. A new one is shown at once.
const PAGES = "[data-staged] .report > .story > :not(.quiet), .bulletin > :not(.unscripted)";
const pages = () => every(PAGES).filter((page) => page.offsetParent);
let known = []; // the text of each page
let current = 0;
let turning;

function mark() {
  const shown = pages()[current];
  for (const page of every(PAGES)) page.classList.toggle("shown", page === shown);
  return shown;
}

function show(number, top = 0) {
  clearTimeout(turning);
  current = number;
  const page = mark();
  if (!page) return;
  page.scrollTop = top;
  const { scrollTop, clientHeight, scrollHeight } = page;
  const goesOn = scrollTop + clientHeight < scrollHeight - 1; // it is too long for its box
  const next = () => (goesOn ? show(number, scrollTop + clientHeight * 0.8) : show((number + 1) % known.length));
  turning = setTimeout(next, GLANCE + (PER_LETTER * textOf(page).length * clientHeight) / scrollHeight);
}

function turn() {
  const texts = pages().map(textOf);
  const fresh = texts.findIndex((text, number) => text !== known[number]);
  known = texts;
  if (fresh < 0 && current < texts.length) mark();
  else show(Math.max(0, fresh));
}

document.addEventListener("DOMContentLoaded", () => {
  for (const type of ["resize", "scene"]) addEventListener(type, fit);
  document.fonts.ready.then(fit);
  document.addEventListener("load", fit, true); // each picture takes room as it arrives
  fit();
  setTimeout(reload, RELOAD_AFTER);
  goLive();
});

// WebKit may run the other scripts only after the page has loaded, and an old TV never does.
function goLive() {
  if (!isLive()) return setTimeout(goLive, 100);
  for (const update of [fit, turn]) document.addEventListener("htmx:after:swap", update);
  addEventListener("scene", turn);
  turn();
}

// While the server is away a reload would end on an error page, which never tries again.
async function reload() {
  if (isLive()) return;
  const answer = await fetch("/healthz").catch(() => ({}));
  if (answer.ok) location.reload();
  else setTimeout(reload, RELOAD_AFTER);
}
