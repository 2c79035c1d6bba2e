// The small comforts of a page: clocks, copying, the buzz, and keeping things still under a finger.
const COVERED_FOR = { tap: 500, answer: 800, nextVoter: 400 };
const HOUR = 3600e3;

const root = document.documentElement;
const page = () => document.getElementById("page");
const all = (selector) => document.querySelectorAll(selector);
root.classList.toggle("js", "htmx" in window); // a browser too old for htmx gets the Refresh link
root.classList.toggle("can-share", "share" in navigator);

// Clocks follow the server's time, and show far moments in the reader's own zone.
let skew = 0;
const hourAndMinute = { hour: "numeric", minute: "2-digit" };
// English is also what everyone gets whose language we lack, so it says nothing of their habits.
const locale = root.lang === "en" || navigator.language.startsWith(root.lang) ? navigator.language : root.lang;
const today = new Intl.DateTimeFormat(locale, hourAndMinute);
const someDay = new Intl.DateTimeFormat(locale, { weekday: "short", day: "numeric", month: "short", ...hourAndMinute });

function showTimes(selector) {
  const now = new Date(Date.now() + skew);
  for (const time of all(selector)) {
    const at = new Date(time.dateTime);
    const left = Math.max(0, Math.ceil((at - now) / 1000));
    const text =
      time.dataset.style === "countdown" && at - now < HOUR
        ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`
        : (time.dataset.until ?? "") + (at.toDateString() === now.toDateString() ? today : someDay).format(at);
    if (time.textContent !== text) time.textContent = text;
    const speech = time.closest(".speaker")?.closest("main"); // the ring round the face runs down
    speech?.style.setProperty("--left", Math.min(1, Math.max(0, at - now) / 1000 / speech.dataset.speech));
  }
}
setInterval(() => showTimes("[data-style=countdown]"), 250);

// A menu or a sheet closes on a tap anywhere else, and on Escape.
const closeAllBut = (target) => all("[data-pops][open]").forEach((pop) => (pop.open = pop.contains(target)));
document.addEventListener("click", ({ target }) => target.closest(".toasts, .shield") || closeAllBut(target), true);
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeAllBut(null));

// A phone buzzes only for what is public, so the buzz tells nothing of a role.
const buzzes = () => localStorage.getItem("buzz") !== "off";

root.classList.toggle("can-buzz", "vibrate" in navigator);
root.classList.toggle("can-wake", "wakeLock" in navigator);

let awake;
async function stayAwake() {
  const wanted = buzzes() && !document.hidden && document.getElementById("board");
  if (wanted && (!awake || awake.released)) awake = await navigator.wakeLock?.request().catch(() => null);
}
document.addEventListener("click", stayAwake); // an iPhone grants it only after a tap
document.addEventListener("visibilitychange", stayAwake);

const buzz = document.getElementById("buzz");
if (buzz) {
  buzz.checked = buzzes();
  buzz.onchange = () => localStorage.setItem("buzz", buzz.checked ? "on" : "off");
}

const stageShown = () => document.querySelector("main").dataset.stage;
let { turn, step } = page().dataset;
let stage = stageShown();
let stamp;

function updated() {
  if (stamp !== page().dataset.now) {
    stamp = page().dataset.now;
    skew = stamp ? stamp * 1000 - Date.now() : 0;
  }
  showTimes("time");
  const newPhase = turn !== page().dataset.turn;
  if (!newPhase && step === page().dataset.step) return;
  ({ turn, step } = page().dataset);
  const told = all(`${newPhase ? "h1, #news :is(.spoken, .story span), " : ""}#headline .spoken, main .prompt > *`);
  document.getElementById("announcer").textContent = [...told].map((line) => line.textContent.trim().replace(/\.$/, "")).join(". ");
  // The next of a round of speeches interrupts only its speaker.
  if (!newPhase && stage === stageShown() && !document.querySelector("#floor, form.ballot")) return;
  stage = stageShown();
  if (buzzes() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  if (document.getElementById("board") && !document.activeElement.matches("textarea")) scrollTo(0, 0);
  stayAwake();
}
document.addEventListener("htmx:after:swap", updated);
updated();
stayAwake();
if (!location.hash) (document.getElementById("unread") ?? document.getElementById("compose"))?.scrollIntoView();

// A tapped control is covered for a moment, and again when its answer redraws the page. So the
// second tap of a double acts neither on it, nor on whatever has moved into its place.
const tapped = new WeakMap();

function cover({ left, top, width, height }, duration) {
  const shield = document.body.appendChild(document.createElement("div"));
  shield.className = "shield";
  Object.assign(shield.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  shield.animate([], duration).finished.then(() => shield.remove());
}
document.addEventListener("click", ({ target, detail: byPointer }) => {
  const control = target.closest("button:not([data-repeats]), summary, .check, .pick, a[href^='#'], #slips > *");
  if (control && byPointer && !control.matches(".sealed > *")) cover(tapped.set(control, control.getBoundingClientRect()).get(control), COVERED_FOR.tap);
}, true);
document.addEventListener("htmx:finally:swap", ({ detail: { ctx } }) => {
  const { form, submitter } = ctx.request ?? {};
  if (tapped.has(submitter)) cover(tapped.get(submitter), COVERED_FOR[form.matches(".shared") ? "nextVoter" : "answer"]);
});

// Safari has no scroll anchoring, so votes that arrive above the field in use would push it away.
let anchor;
document.addEventListener("htmx:before:swap", () => {
  const field = document.activeElement.closest("main :is(input, select, textarea)");
  const top = field?.getBoundingClientRect().top;
  anchor = top >= 0 && top < innerHeight ? { field, top } : null;
});
document.addEventListener("htmx:after:swap", () => {
  if (anchor?.field.isConnected) scrollBy(0, anchor.field.getBoundingClientRect().top - anchor.top);
});

document.addEventListener("click", async (event) => {
  const control = event.target.closest("[data-copy], [data-share], [data-quote]");
  if (!control) return;
  event.preventDefault();
  const { copy, share } = control.dataset;
  if (copy) {
    document.getElementById(copy).select();
    document.execCommand("copy"); // the clipboard API is closed to plain HTTP on home Wi-Fi
    control.classList.add("done");
    setTimeout(() => control.classList.remove("done"), 1500);
  } else if (share) {
    navigator.share({ url: document.getElementById(share).value }).catch(() => {}); // cancelled
  } else {
    const reply = new DOMParser().parseFromString(await (await fetch(control.href)).text(), "text/html");
    const field = document.getElementById("post-text");
    field.value += (field.value && "\n\n") + reply.getElementById("post-text").value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    field.focus();
  }
});

// A preview is taken from the page that the form would lead to, so the form itself stays as it is.
document.addEventListener("click", async (event) => {
  if (!event.target.matches("[data-preview]")) return;
  event.preventDefault();
  const { form, formAction } = event.target;
  const body = new URLSearchParams([...new FormData(form)].filter(([, value]) => !value.name));
  const answer = await fetch(formAction, { method: "POST", body }).then((reply) => reply.text()).catch(() => "");
  const reply = new DOMParser().parseFromString(answer, "text/html");
  const shown = form.querySelector(".previewed");
  const drawn = reply.querySelector("#notice p") ?? reply.getElementById(shown.id);
  shown.replaceChildren(...(drawn ?? document.getElementById("undelivered").content.querySelector("p").cloneNode(true)).childNodes);
  shown.scrollIntoView({ block: "nearest" });
});
document.addEventListener("submit", ({ target }) => target.querySelector(".previewed")?.replaceChildren(), true);

// Only a browser that has reminders on for this room loads the script that keeps them working.
const reminders = `${location.pathname.split("/", 3).join("/")}/reminders`;
if (localStorage.getItem(`push:${reminders}`)) {
  import("./renewal.js").then(({ renew }) => renew(reminders)).catch(() => {}); // tried again next time
}
