// The shared screen: it shrinks until everything fits, and reads the news aloud on request.
const root = document.documentElement;
const narrate = document.getElementById("narrate");
let said = new Map(); // how many times each line has been read in this phase
let lastStep;

function fit() {
  const boxes = [root, ...document.querySelectorAll(".set, .side, .table, .arrivals, #news")];
  const overflows = () => boxes.some((box) => box.scrollHeight > box.clientHeight + 1);
  let size = Math.max(12, Math.min(innerWidth / 64, innerHeight / 36));
  do root.style.fontSize = `${size}px`;
  while (overflows() && (size *= 0.95) > 9);
}

function speak() {
  const heading = document.querySelector(".set h1").textContent;
  const news = [...document.querySelectorAll("#news :is(.spoken, .story > li:not(.unspoken))")].map((line) => {
    const parts = line.matches("li") ? [...line.querySelectorAll(":scope > span, blockquote")] : [line];
    return parts.map((part) => part.textContent).join(" ");
  });
  const night = document.querySelector("main").dataset.phase !== "day"; // then the verdict is read first
  const stage = [...document.querySelectorAll("#headline .spoken")].map((line) => line.textContent);
  const lines = [...(night ? [...news, heading] : [heading, ...news]), ...stage];
  if (!said.has(heading)) said = new Map();
  const { step } = document.getElementById("page").dataset;
  if (step !== lastStep) said.delete(stage.at(-1)); // the same player can defend themselves twice
  lastStep = step;
  const times = new Map(); // two clues or two notes can have the same words, and each is read
  for (const line of narrate.checked ? lines : []) {
    times.set(line, (times.get(line) ?? 0) + 1);
    if (times.get(line) <= (said.get(line) ?? 0)) continue;
    said.set(line, times.get(line));
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line), { lang: root.lang }));
  }
}

narrate.addEventListener("change", () => {
  speechSynthesis.cancel();
  said = new Map();
  speak();
});
for (const update of [fit, speak]) document.addEventListener("htmx:after:swap", update);
for (const type of ["resize", "scene"]) addEventListener(type, fit);
document.fonts.ready.then(fit);
document.addEventListener("load", fit, true); // each picture takes room as it arrives
fit();
