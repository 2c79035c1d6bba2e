// Keeps a Live game's one screen above the keyboard, and makes each new phase noticed.
const SCENE_SHOWN_FOR = 4000;

// A phone's keyboard covers the page without making it shorter, and iOS also pushes the page up.
function fit() {
  const { height, offsetTop, scale } = visualViewport;
  if (Math.abs(scale - 1) > 0.01 || !page().matches(".live")) return;
  root.style.setProperty("--seen-height", `${height}px`);
  root.style.setProperty("--seen-top", `${offsetTop}px`);
}
for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, fit);
fit();

// The news covers the faces for a moment, or until it is tapped.
let leaving;
const endScene = () => root.classList.remove("flashing");
function showScene() {
  root.classList.add("flashing");
  clearTimeout(leaving);
  leaving = setTimeout(endScene, SCENE_SHOWN_FOR);
}
document.addEventListener("click", ({ target }) => target.closest("#flash") && endScene());

// Whoever is in the middle of a sentence stays in its chat. An empty field gives way to the phase's own.
function keepAudience() {
  const field = document.activeElement;
  if (!isChat(field.form)) return;
  const [aside, isAside] = [document.querySelector(".switch input"), !field.form.matches(".everyone")];
  const givesWay = field.form.matches(".closed") || (aside && aside.checked !== isAside);
  if (givesWay && !field.value) field.blur();
  else if (aside) aside.checked = isAside;
}

const closeSheets = () => all(".seat > [open], .live #menu").forEach((sheet) => (sheet.open = false));
document.addEventListener("submit", ({ target }) => target.closest("#faces") && closeSheets(), true);

// A hidden tab's title says that something has happened, until the tab is looked at.
let missed = "";
function showTitle() {
  if (!document.hidden) missed = "";
  document.title = missed + document.title.replace(/^[●@] /, "");
}
for (const type of ["visibilitychange", "htmx:finally:request"]) document.addEventListener(type, showTitle);
addEventListener("mentioned", () => (missed = "@ "));

let { turn, step } = page().dataset;
document.addEventListener("htmx:after:swap", () => {
  const was = { turn, step };
  ({ turn, step } = page().dataset);
  if (!page().matches(".live") || (was.turn === turn && was.step === step)) return;
  missed ||= "● ";
  fit();
  closeSheets();
  keepAudience();
  if (was.turn !== turn) showScene();
});
