// Keeps the page steady under a finger: what is open closes, and nothing is tapped by accident.
const COVERED_FOR = { tap: 500, answer: 800, nextVoter: 400 };
const COVERED = "button:not([data-repeats]), summary, .check, .pick, a[href^='#'], #slips > *";

// A menu or a sheet closes on a tap anywhere else, and on Escape.
const closeAllBut = (target) => all("[data-pops][open]").forEach((pop) => (pop.open = pop.contains(target)));
document.addEventListener("click", ({ target }) => target.closest(".toasts, .shield") || closeAllBut(target), true);
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeAllBut(null));

// A tapped control is covered for a moment, and again when its answer redraws the page. So the
// second tap of a double acts neither on it, nor on whatever has moved into its place.
const tapped = new WeakMap(); // where each control was when it was tapped

function cover({ left, top, width, height }, duration) {
  const shield = document.body.appendChild(document.createElement("div"));
  shield.className = "shield";
  Object.assign(shield.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  shield.animate([], duration).finished.then(() => shield.remove());
}
document.addEventListener("click", ({ target, detail: byPointer }) => {
  const control = target.closest(COVERED);
  if (!control || !byPointer || control.matches(".sealed > *")) return;
  tapped.set(control, control.getBoundingClientRect());
  cover(tapped.get(control), COVERED_FOR.tap);
}, true);
document.addEventListener("htmx:finally:swap", ({ detail: { ctx } }) => {
  const { form, submitter } = ctx.request ?? {};
  if (!tapped.has(submitter)) return;
  cover(tapped.get(submitter), form.matches(".shared") ? COVERED_FOR.nextVoter : COVERED_FOR.answer);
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
