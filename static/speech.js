// Reads the narration and the news aloud while the switch of sound.js is on. It reads only from the
// public pieces of a page, so the host's phone says what the shared screen would.
const PAUSE = 700; // before a name
// Chrome stalls on an utterance of over 15 seconds, so a long line is cut after a sentence or a word.
const BREATH = /.{1,120}$|.{1,120}[.!?…] |.{1,120} |.{1,120}/gu;

const tidy = (text) => text.replace(/\s+/g, " ").trim();
const textOf = (line) =>
  tidy((line.matches("li") ? all(":scope > span, blockquote", line) : [line]).map((part) => part.textContent).join(" "));

let runs = [[]]; // the words that are waiting, with a pause between one run and the next
let beforePause; // the utterance whose end is awaited; Chrome forgets one that nothing refers to

function utter(words) {
  const utterance = Object.assign(new SpeechSynthesisUtterance(words), { lang: root.lang });
  speechSynthesis.speak(utterance);
  return utterance;
}

function goOn() {
  if (beforePause) return;
  const last = runs[0].splice(0).map(utter).pop();
  if (runs.length === 1) return;
  runs.shift();
  beforePause = last;
  last.onend = last.onerror = () =>
    setTimeout(() => {
      if (beforePause === last) beforePause = null;
      goOn();
    }, PAUSE);
}

function enqueue(line) {
  const name = line.matches("[data-narration]") && line.querySelector("bdi");
  const opening = tidy(name?.previousSibling?.textContent ?? "");
  if (opening) {
    runs.at(-1).push(opening);
    runs.push([]);
  }
  runs.at(-1).push(...(textOf(line).slice(opening.length).trim().match(BREATH) ?? []));
}

// What this phase has to say, in order. The narrator's line takes the place of the phase's name.
function script() {
  const news = all(":is(#news, #flash) :is(.spoken, .story > li:not(.unspoken))");
  const feed = all(`#feed [data-narration="${page().dataset.turn}"]`);
  const lines = [
    ...news,
    ...feed.filter((line) => !news.map(textOf).includes(textOf(line))),
    ...all(":is(#headline, #end) .spoken"),
  ];
  const title = lines.some((line) => line.matches("[data-narration]")) ? [] : all("#headline h1:not(.outcome)");
  const outcome = all("h1.outcome");
  const isDay = document.querySelector("main").dataset.phase === "day"; // or else the verdict comes first
  return isDay ? [...title, ...lines] : [...lines, ...title, ...outcome];
}

let said = new Map(); // how many times each line has been read in this phase
let lastPhase, lastStep;

function speak() {
  const { deal, turn, step } = page().dataset;
  const stage = all("#headline .spoken:not([data-narration])").pop();
  if (lastPhase !== deal + turn) said = new Map();
  if (stage && step !== lastStep) said.delete(textOf(stage)); // a player can defend themselves twice
  [lastPhase, lastStep] = [deal + turn, step];
  const times = new Map(); // two notes can have the same words, and each is read
  for (const line of script()) {
    const text = textOf(line);
    times.set(text, (times.get(text) ?? 0) + 1);
    if (times.get(text) <= (said.get(text) ?? 0)) continue;
    said.set(text, times.get(text));
    enqueue(line);
  }
  goOn();
}

// The event comes when the switch changes, and after each update of the page.
let wasOn = false;
addEventListener("sound", ({ detail: isOn }) => {
  if (!window.speechSynthesis) return;
  if (wasOn && !isOn) {
    [runs, beforePause, said] = [[[]], null, new Map()];
    speechSynthesis.cancel();
  }
  if (isOn && !wasOn && !page().dataset.deal) utter(document.getElementById("sound").dataset.greeting);
  if (isOn) speak();
  wasOn = Boolean(isOn);
});
