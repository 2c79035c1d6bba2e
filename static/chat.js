// A Live game's talk. A line leaves its field at once, and waits under the feed until the server has
// it. The feed follows new lines by itself (see live-talk.css), unless its reader has scrolled up.
const NEAR_THE_END = 24; // pixels

const byId = (id) => document.getElementById(id);
const pending = new Map(); // each sending's line under the feed

function write(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true })); // for forms.js
}

document.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  const { form, body } = ctx.request;
  if (!isChat(form)) return;
  if (!body.get("text").trim()) return event.preventDefault();
  const line = byId("pending").appendChild(document.createElement("p"));
  line.textContent = body.get("text");
  line.className = `said-to ${form.className}`;
  pending.set(ctx, line);
  write(form.elements.text, "");
  for (const notice of all(".notice", byId("pending"))) notice.remove();
  byId("talk").scrollTop = 0;
});

// A refused line goes back to its field. If another is being typed there, it is kept in the notice.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const { form, body } = ctx.request;
  if (!isChat(form) || ctx.response.status < 400) return;
  const notice = parse(ctx.text).querySelector(".notice");
  notice.querySelector(".field")?.remove();
  notice.classList.remove("passing");
  if (form.isConnected && !form.elements.text.value) {
    write(form.elements.text, body.get("text"));
    byId("pending").append(notice);
  } else {
    notice.appendChild(copyOf("typed")).querySelector("textarea").value = body.get("text");
    byId("notice").append(notice);
  }
});

function settle(ctx) {
  pending.get(ctx)?.remove();
  pending.delete(ctx);
}
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => settle(ctx));

// A tap on Send must not take the focus, or the keyboard would close.
document.addEventListener("mousedown", (event) => event.target.closest("[data-chat] button, #latest") && event.preventDefault());

document.addEventListener("change", ({ target }) => {
  if (!target.matches(".switch input")) return;
  document.activeElement.blur();
  all("[data-chat]")[Number(target.checked)].elements.text.focus();
});

// The reader's place

const isScrolledUp = () => byId("talk")?.scrollTop < -NEAR_THE_END;
let place; // an entry that is in sight, and where it is

// The feed grows upwards from its end, and Safari has no scroll anchoring.
document.addEventListener("htmx:before:swap", () => {
  const top = (element) => element.getBoundingClientRect().top;
  const entry = isScrolledUp() && all("#feed > *").find((each) => top(each) >= top(byId("talk")));
  place = entry && { id: entry.id, top: top(entry) };
});

document.addEventListener("scroll", () => isScrolledUp() || byId("latest")?.toggleAttribute("hidden", true), true);
document.addEventListener("click", ({ target }) => target.closest("#latest") && byId("talk").scrollTo(0, 0));

// New lines

const mentionsOfMe = (within) => all(`.mention[data-seat="${byId("table")?.dataset.me}"]`, within);
const markMentions = () => mentionsOfMe().forEach((mention) => mention.closest(".said-to").classList.add("for-me"));
const lines = () => all("#feed > [data-by]");
let known = new Set(lines().map(({ id }) => id));

document.addEventListener("htmx:after:swap", () => {
  const fresh = lines().filter(({ id }) => !known.has(id));
  known = new Set(lines().map(({ id }) => id));
  if (!byId("feed")) return;
  markMentions();
  // One's own line can be pushed long before its sending is answered.
  for (const { dataset } of fresh.filter(({ dataset }) => dataset.by === byId("table").dataset.me)) {
    settle([...pending.keys()].find(({ request }) => request.form.dataset.chat === dataset.piece));
  }
  const mentioned = fresh.some((line) => line.matches(".for-me"));
  if (mentioned) dispatchEvent(new Event("mentioned"));
  if (!place) return;
  const latest = byId("latest");
  byId("talk").scrollTop += (byId(place.id)?.getBoundingClientRect().top ?? place.top) - place.top;
  latest.classList.toggle("for-me", mentioned || (!latest.hidden && latest.matches(".for-me")));
  latest.hidden &&= !fresh.length;
});
markMentions();
