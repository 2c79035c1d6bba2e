// The small comforts of a page: clocks, the role card that hides itself, copying, the buzz.
const CARD_OPEN_FOR = 12000;
const HOUR = 3600e3;

const root = document.documentElement;
const page = () => document.getElementById("page");
const all = (selector) => document.querySelectorAll(selector);
root.classList.add("js");
root.classList.toggle("can-share", "share" in navigator);

// Clocks follow the server's time, and show far moments in the reader's own zone.
let skew = 0;
const hourAndMinute = { hour: "numeric", minute: "2-digit" };
const today = new Intl.DateTimeFormat(root.lang, hourAndMinute);
const someDay = new Intl.DateTimeFormat(root.lang, { weekday: "short", day: "numeric", month: "short", ...hourAndMinute });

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
  }
}
setInterval(() => showTimes("[data-style=countdown]"), 250);

// A secret folds away when it is left alone, and whenever the phone is put down.
let folding;
const fold = () => all("[data-secret]").forEach((card) => (card.open = false));

function foldLater() {
  clearTimeout(folding);
  const typing = () => document.activeElement?.matches("[data-secret] :is(textarea, select)");
  folding = setTimeout(() => (typing() ? foldLater() : fold()), CARD_OPEN_FOR);
}
for (const type of ["click", "keydown", "scroll"]) {
  document.addEventListener(type, ({ target }) => target.closest?.("[data-secret]") && foldLater(), true);
}
document.addEventListener("keydown", ({ key }) => key === "Escape" && fold());

// Every phone buzzes alike, at the same public moment.
const buzzes = () => localStorage.getItem("buzz") !== "off";

function stayAwake() {
  if (buzzes() && !document.hidden && document.getElementById("board")) {
    navigator.wakeLock?.request().catch(() => {}); // refused on a low battery
  }
}
document.addEventListener("visibilitychange", () => (document.hidden ? fold() : stayAwake()));

const buzz = document.getElementById("buzz");
if (buzz) {
  buzz.checked = buzzes();
  buzz.onchange = () => localStorage.setItem("buzz", buzz.checked ? "on" : "off");
}

let { turn } = page().dataset;
let stamp;

function updated() {
  if (stamp !== page().dataset.now) {
    stamp = page().dataset.now;
    skew = stamp ? stamp * 1000 - Date.now() : 0;
  }
  showTimes("time");
  if (turn === page().dataset.turn) return;
  turn = page().dataset.turn;
  const told = [...all("h1, #news .story span, main > .prompt")].map((line) => line.textContent);
  document.getElementById("announcer").textContent = told.join(". ");
  if (buzzes() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  if (document.getElementById("board") && !document.activeElement.matches("textarea")) scrollTo(0, 0);
  stayAwake();
}
document.addEventListener("htmx:after:swap", updated);
updated();
stayAwake();
if (!location.hash) (document.getElementById("unread") ?? document.getElementById("compose"))?.scrollIntoView();

function flash(button) {
  button?.classList.add("done");
  setTimeout(() => button?.classList.remove("done"), 1500);
}
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx.response?.status === 200) flash(ctx.request.submitter?.closest("[data-done]"));
});

document.addEventListener("click", async (event) => {
  const control = event.target.closest("[data-copy], [data-share], [data-quote], .dismiss");
  if (!control) return;
  event.preventDefault();
  const { copy, share, quote } = control.dataset;
  if (copy) {
    document.getElementById(copy).select();
    document.execCommand("copy"); // the clipboard API is closed to plain HTTP on home Wi-Fi
    flash(control);
  } else if (share) {
    navigator.share({ url: document.getElementById(share).value }).catch(() => {}); // cancelled
  } else if (quote !== undefined) {
    const reply = new DOMParser().parseFromString(await (await fetch(control.href)).text(), "text/html");
    const field = document.getElementById("post-text");
    field.value += (field.value && "\n\n") + reply.getElementById("post-text").value;
    field.focus();
  } else {
    control.parentElement.remove();
  }
});
