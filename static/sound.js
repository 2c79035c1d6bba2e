// The sounds of the table, made on the spot, for the shared screen or the host's phone. Each follows
// something that is public, so that nobody can hear a secret.
const TICKS = 5; // the last seconds of a clock
const SETTING = location.pathname.endsWith("/screen") ? "screen-sound" : "sound";

const control = () => document.getElementById("sound");
let audio;

// One note that dies away, and may slide to another pitch as it does.
function note(pitch, start, length, { type = "sine", volume = 0.2, to = pitch } = {}) {
  const [from, until] = [audio.currentTime + start, audio.currentTime + start + length];
  const tone = new OscillatorNode(audio, { type });
  const loudness = new GainNode(audio, { gain: 0 });
  tone.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(to, until);
  loudness.gain
    .setValueAtTime(0, from)
    .linearRampToValueAtTime(volume, from + 0.008)
    .exponentialRampToValueAtTime(0.001, until);
  tone.connect(loudness).connect(audio.destination);
  tone.start(from);
  tone.stop(until);
}

const SOUNDS = {
  nightfall: (start = 0) => [440, 349, 294, 220].forEach((pitch, n) => note(pitch, start + n * 0.42, 2.4, { type: "triangle" })),
  dawn: () => [392, 494, 587, 784].forEach((pitch, n) => note(pitch, n * 0.16, 1.6)),
  vote: () => note(520, 0, 0.09, { type: "triangle", volume: 0.3, to: 260 }),
  tick: () => note(1300, 0, 0.04, { type: "square", volume: 0.06 }),
  gavel: () => [0, 0.28, 0.56].forEach((start) => note(330, start, 0.16, { type: "square", volume: 0.3, to: 55 })),
};

function play(sound, ...how) {
  if (control()?.checked && audio) SOUNDS[sound](...how);
}

// A browser may refuse sound until the page is tapped, so the switch is ticked only while it sounds.
function followSetting() {
  const wanted = Boolean(control() && stored.get(SETTING));
  if (!wanted && !audio) return;
  // An iPhone on silent mutes any other kind of session.
  if (navigator.audioSession) navigator.audioSession.type = wanted ? "playback" : "auto";
  audio ??= new AudioContext();
  audio.onstatechange = showState;
  if (wanted) audio.resume();
  else audio.suspend();
  if (wanted) import(control().dataset.script).then(showState); // most phones never need the narrator
}

// speech.js and night.js follow the event, which carries the audio context while the switch is on.
function showState() {
  if (control()) control().checked = audio?.state === "running" && Boolean(stored.get(SETTING));
  dispatchEvent(new CustomEvent("sound", { detail: control()?.checked && audio }));
}
document.addEventListener("click", ({ target }) => {
  if (target === control()) stored.set(SETTING, target.checked ? "on" : "");
  // An iPhone lets a page speak only if it has first done so during a tap.
  const isWaking = control() && stored.get(SETTING) && (target === control() || !control().checked);
  if (isWaking) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  followSetting();
  if (target === control()) play("vote");
});
followSetting();
showState();

// Sounds are chosen by comparing these public facts before and after each update.
const facts = () => ({
  ...document.querySelector("main").dataset,
  votes: Number(document.querySelector("[data-votes]")?.dataset.votes),
});
let before = facts();
document.addEventListener("htmx:after:swap", () => {
  const [was, now] = [before, (before = facts())];
  showState(); // the switch moves from the lobby to the menu
  const verdict = was.phase === "day" && now.phase !== "day" && document.querySelector(".report.verdict");
  const begun = was.phase !== now.phase || (was.stage === "deal" && now.stage !== "deal");
  if (verdict) play("gavel");
  if (begun && now.stage !== "deal" && now.phase === "night") play("nightfall", verdict ? 1.4 : 0);
  if (begun && now.stage !== "deal" && now.phase === "day") play("dawn");
  if (!begun && now.votes > was.votes) play("vote");
});

let lastShown;
setInterval(() => {
  const shown = document.querySelector(".clock time")?.textContent;
  const left = Number(/^0:(\d\d)$/.exec(shown)?.[1]);
  if (shown !== lastShown && left > 0 && left <= TICKS) play("tick");
  lastShown = shown;
}, 100);
