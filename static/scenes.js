// Gives the whole screen to each scene once: the dealt card, one's own death, the morning's paper
// and the verdict. This browser remembers which it has seen, and so also what it has missed.
const SLIP_SHOWN_FOR = 9000;

const page = () => document.getElementById("page");
const all = (selector) => [...document.querySelectorAll(selector)];
const shelf = () => `seen:${new URL(page().dataset.url, location).pathname}`;
let staged, stagedAtStep, leaving;

// `since` is the last turn that was seen before this one.
function remember(...scenes) {
  const { game, turn } = page().dataset;
  let seen = JSON.parse(localStorage.getItem(shelf()));
  if (seen?.game !== game) seen = { game, turn: 0, scenes: [] };
  if (seen.turn !== turn) Object.assign(seen, { since: Number(seen.turn), turn });
  seen.scenes.push(...scenes);
  localStorage.setItem(shelf(), JSON.stringify(seen));
  return seen;
}

function stage(...done) {
  const writing = document.activeElement?.matches("main textarea");
  if (!document.getElementById("news") || document.hidden || (writing && !staged)) return;
  const { scenes, since } = remember(...done);
  const next = all("main > [data-scene]").find(({ dataset }) => !scenes.includes(dataset.scene));
  const key = next?.dataset.scene;
  for (const each of all("[data-scene], [data-staged]")) each.toggleAttribute("data-staged", Boolean(key) && each.dataset.scene === key);
  for (const line of all("[data-told]")) line.classList.toggle("unseen-news", Number(line.dataset.told) > since);
  if (key === staged) return;
  [staged, stagedAtStep] = [key, page().dataset.step];
  clearTimeout(leaving);
  if (next?.dataset.lasts) leaving = setTimeout(() => stage(key), next.dataset.lasts * 1000);
  scrollTo(0, 0);
  dispatchEvent(new Event("scene"));
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches("button[data-scene]")) return;
  stage(target.dataset.scene);
  document.querySelector("button[data-staged]")?.focus({ preventScroll: true });
});

// A note or an announcement that comes later in the day slides in over the top of the page.
const latest = () => all(".at-table.game #news .story > li:not(.quiet)");
let told = { turn: page().dataset.turn, count: latest().length };

function showSlips() {
  const { turn } = page().dataset;
  const slips = document.getElementById("slips");
  if (turn !== told.turn) slips.replaceChildren();
  for (const line of turn === told.turn && !staged ? latest().slice(told.count) : []) {
    const slip = slips.appendChild(line.cloneNode(true));
    setTimeout(() => slip.remove(), SLIP_SHOWN_FOR);
  }
  told = { turn, count: latest().length };
}

document.addEventListener("htmx:after:swap", () => {
  const overtaken = staged?.startsWith("news") && stagedAtStep !== page().dataset.step; // by the next speaker
  stage(...(overtaken ? [staged] : []));
  showSlips();
});
document.addEventListener("visibilitychange", () => stage());
stage();
