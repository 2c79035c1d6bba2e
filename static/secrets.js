// Keeps secrets out of a neighbour's sight. A card shows while it is held, and anything secret
// folds away when it is left alone or the phone is put down.
const LEFT_ALONE = 12000;
const GLIMPSE = 2000; // how long a mere tap shows a card that is meant to be held
const HELD = 350; // a longer press is a hold, and a shorter one is a tap

const fold = () => all("[data-secret]").forEach((secret) => (secret.open = false));
let folding;

function foldLater(delay = LEFT_ALONE) {
  clearTimeout(folding);
  const typing = () => document.activeElement?.matches("[data-secret] :is(textarea, select)");
  folding = setTimeout(() => (typing() ? foldLater() : fold()), delay);
}
document.addEventListener("keydown", ({ key }) => key === "Escape" && fold());
document.addEventListener("visibilitychange", () => document.hidden && fold());

// A finger holds a card open. A keyboard or a screen reader clicks, and opens it as any other fold.
const heldCard = (target) => target.closest?.("[data-holds] > summary")?.parentElement;
let press;
let releasedAt = -Infinity;

document.addEventListener("pointerdown", ({ target, button, timeStamp }) => {
  const card = !button && heldCard(target);
  if (!card) return;
  press = { card, since: timeStamp, wasOpen: card.open };
  card.open = true;
  clearTimeout(folding);
});
for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, ({ timeStamp }) => {
    if (!press) return;
    const { card, since, wasOpen } = press;
    if (wasOpen || timeStamp - since > HELD || type === "pointercancel") card.open = false;
    foldLater(card.open && card.dataset.holds === "only" ? GLIMPSE : LEFT_ALONE);
    press = null;
    releasedAt = timeStamp;
  });
}
document.addEventListener("contextmenu", (event) => heldCard(event.target) && event.preventDefault());

// The click that ends a press must not toggle the card again. Any other use of a secret keeps it open.
for (const type of ["click", "keydown", "scroll"]) {
  document.addEventListener(type, (event) => {
    const endsPress = type === "click" && event.detail && event.timeStamp - releasedAt < HELD;
    if (endsPress && heldCard(event.target)) event.preventDefault();
    else if (event.target.closest?.("[data-secret]") && !press) foldLater();
  }, true);
}

// "I know my role" lights up once the card has been turned over.
document.addEventListener("toggle", ({ target }) => {
  if (target.matches(".sealed[open], .card[open]")) target.toggleAttribute("data-looked", true);
}, true);
