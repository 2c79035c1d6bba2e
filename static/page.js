// Tells the styles what this browser can do, keeps the screen on, and announces each new phase or
// stage: to a screen reader, by a buzz, and by scrolling to the top.
root.classList.toggle("js", "htmx" in window); // a browser too old for htmx gets the Refresh link
root.classList.toggle("can-share", "share" in navigator);
root.classList.toggle("can-buzz", "vibrate" in navigator);
root.classList.toggle("can-wake", "wakeLock" in navigator);

// One switch covers the buzz and a phone's screen staying on. The shared screen always stays on.
const buzzes = () => stored.get("buzz") !== "off";

let awake;
async function stayAwake() {
  const wanted = page().matches(".screen") || (buzzes() && document.querySelector("#board, #table"));
  if (wanted && !document.hidden && (!awake || awake.released)) awake = await navigator.wakeLock?.request().catch(() => null);
}
document.addEventListener("click", stayAwake); // an iPhone grants it only after a tap
document.addEventListener("visibilitychange", stayAwake);

const buzz = document.getElementById("buzz");
if (buzz) {
  buzz.checked = buzzes();
  buzz.onchange = () => stored.set("buzz", buzz.checked ? "on" : "off");
}

const stageShown = () => document.querySelector("main").dataset.stage;
let { turn, step } = page().dataset;
let stage = stageShown();

function announce(newPhase) {
  const news = "h1, #news .spoken, #news .story > li > :is(span, blockquote), ";
  const lines = all(`${newPhase ? news : ""}#headline .spoken, main .prompt > *`);
  const sentence = (line) => line.textContent.trim().replace(/[^.?!:]$/, "$&.");
  document.getElementById("announcer").textContent = lines.map(sentence).join(" ");
}

function buzzFor(time) {
  if (buzzes() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(time);
}
addEventListener("mentioned", () => buzzFor(60));

// A phone buzzes only for what is public, so the buzz tells nothing of a role.
document.addEventListener("htmx:after:swap", () => {
  const newPhase = turn !== page().dataset.turn;
  if (!newPhase && step === page().dataset.step) return;
  ({ turn, step } = page().dataset);
  announce(newPhase);
  // Within a round of speeches, only the next speaker's phone buzzes and scrolls.
  if (!newPhase && stage === stageShown() && !document.querySelector("#floor, form.ballot")) return;
  stage = stageShown();
  buzzFor(200);
  if (document.getElementById("board") && !document.activeElement.matches("textarea")) scrollTo(0, 0);
  stayAwake();
});
stayAwake();

// A chat opens at its first unread post, or else at its end.
if (!location.hash) (document.getElementById("unread") ?? document.getElementById("compose"))?.scrollIntoView();

// Only a browser that has reminders on for this room loads the script that keeps them working.
const reminders = `${location.pathname.split("/", 3).join("/")}/reminders`;
if (stored.get(`push:${reminders}`)) {
  import("./renewal.js").then(({ renew }) => renew(reminders)).catch(() => {}); // tried again next time
}
