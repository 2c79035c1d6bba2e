// Tracks the edits that the server does not have yet, and shows each form's state: not sent yet, on
// its way, or not saved with the reason. A new page from the server changes every other field.
// Unsent text is kept on the server, and comes back with its form.
const SHOWN_FOR = 4000;
const DOUBLE_PRESS = 400;
const KEPT_EVERY = 2000;
const TAP = ""; // the name under which a press of a form's button is kept among its edits

const toasts = document.getElementById("notice");

// For each form, by a field's name: { sending } while it is on its way, { notice } once refused.
const editsByForm = new Map();
const edits = (form) => editsByForm.get(form) ?? editsByForm.set(form, new Map()).get(form);

const secret = new WeakSet(); // forms that were edited inside something that folds itself away

const FIELDS = "form :is(select, textarea, input:not([type=hidden]))[name]";
const fields = (within) => all(FIELDS, within);
const nameOf = (field) => field.dataset.with ?? field.name; // a unit goes with its number
const savesItself = (form) => form.dataset.kind === "saves";
const property = (field) => (["checkbox", "radio"].includes(field.type) ? "checked" : "value");
const shown = (field) => field[property(field)];

// The edited fields whose text a player would be sorry to lose. A name typed to join is not one.
function typedInto(form) {
  const texts = all(savesItself(form) || form.dataset.place ? "textarea, [type=text]" : "textarea", form);
  return texts.filter((field) => edits(form).has(field.name) && field.value.trim());
}

// The value that the server drew the field with.
function saved(field) {
  if (field.options) return (field.querySelector("[selected]") ?? field.options[0]).value;
  return property(field) === "checked" ? field.defaultChecked : field.defaultValue;
}

function show(field, value) {
  if (shown(field) !== value) field[property(field)] = value;
}

function forget(form, name) {
  const { notice } = edits(form).get(name) ?? {};
  if (name === TAP || notice?.matches(".passing")) notice?.remove();
  edits(form).delete(name);
}

// With nothing pending, the form shows `otherwise` for a moment.
function showState(form, otherwise = "") {
  const pending = [...edits(form).values()];
  const differs = fields(form).some((field) => edits(form).has(nameOf(field)) && field.files?.length !== 0);
  let state = differs ? (form.dataset.kind ? "unsent" : "") : otherwise;
  if (pending.some((edit) => edit.notice?.isConnected)) state = "refused";
  if (pending.some((edit) => edit.sending)) state = "sending";
  form.dataset.state = state;
  for (const field of fields(form)) field.setAttribute("aria-invalid", Boolean(edits(form).get(nameOf(field))?.notice));
  const reasonAlone = state === "refused" && !(differs && form.dataset.kind); // nothing was there to save
  form.querySelector(".state > span")?.replaceChildren(reasonAlone ? "" : (toasts.dataset[state] ?? ""));
  if (otherwise) setTimeout(() => form.dataset.state === otherwise && showState(form), SHOWN_FOR);
}

function edited(form, name) {
  forget(form, name);
  if (!edits(form).get(TAP)?.sending) forget(form, TAP);
  edits(form).set(name, {});
  if (form.closest("[data-secret]")) secret.add(form);
  showState(form);
}
document.addEventListener("input", ({ target }) => {
  if (!target.matches(FIELDS)) return;
  edited(target.form, nameOf(target));
  if (isChat(target.form)) kept.set(target.form, { ...kept.get(target.form), own: true });
  else keep(target.form);
});
for (const field of fields(document)) if (shown(field) !== saved(field)) edited(field.form, nameOf(field));

function dismiss(notice) {
  notice.remove();
  for (const form of editsByForm.keys()) showState(form);
}
document.addEventListener("click", (event) => {
  if (!event.target.matches(".dismiss")) return;
  event.preventDefault();
  dismiss(event.target.closest(".notice"));
});

// Unsent text (see routes/unsent.py)

// For each form that has had any: its text, and whether that was written on this page.
const kept = new WeakMap();
const toSave = new Map(); // by place
let version = 0;

// Each save and each sending names its form's place, with a version that is later than all before.
function stamp(body, form) {
  version = Math.max(Date.now(), version + 1, Number(form.dataset.version) + 1);
  body.set("unsent-place", form.dataset.place);
  body.set("unsent-version", version);
}

// Choices are kept along with the words: a note's signature, say. A form that is on its way waits
// for its answer, since words that are about to be accepted must not get a later version.
function keep(form) {
  if (!form.dataset.place || form.dataset.state === "sending") return;
  const changed = fields(form).filter((field) => field.id && !field.files && edits(form).has(nameOf(field)));
  const entries = changed.map((field) => [field.id, shown(field), form.dataset.kind && saved(field)]);
  const text = typedInto(form).length ? JSON.stringify(entries) : "";
  if (text === (kept.get(form)?.text ?? "")) return;
  kept.set(form, { text, own: true });
  const body = new FormData();
  body.set("csrf_token", form.elements.csrf_token.value);
  body.set("unsent-text", text);
  stamp(body, form);
  toSave.set(form.dataset.place, body);
}

function save() {
  for (const [place, body] of toSave) {
    fetch(`${page().dataset.home}/unsent`, { method: "POST", body, keepalive: true }).then(({ status }) => {
      if (status < 500 && status !== 429 && toSave.get(place) === body) toSave.delete(place);
    }, () => {}); // it is tried again
  }
}
setInterval(save, KEPT_EVERY);

// In a chat everybody types all the time, so a line is kept only when its page is hidden or left.
function saveAll() {
  all("form[data-chat]").forEach(keep);
  save();
}
for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, saveAll, true);

// A reloaded page is drawn before the old one's last save, so a form follows the server until it is
// used. Text is not put over a saved value that has changed since, such as a player's new note.
function restore(form) {
  const { text = "", own } = kept.get(form) ?? {};
  if (own || text === form.dataset.unsent) return;
  kept.set(form, { text: form.dataset.unsent });
  editsByForm.delete(form);
  for (const field of fields(form)) show(field, saved(field));
  for (const [id, value, base] of JSON.parse(form.dataset.unsent || "[]")) {
    const field = fields(form).find((each) => each.id === id);
    if (!field || (form.dataset.kind && base !== saved(field))) continue;
    show(field, value);
    edited(form, nameOf(field));
  }
  showState(form);
}
const restoreAll = () => all("form[data-place]").forEach(restore);
restoreAll();

// Sending

document.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  const { form, submitter } = ctx.request;
  if (isChat(form) && kept.get(form)?.text) stamp(ctx.request.body, form);
  if (!form || isChat(form)) return;
  const elsewhere = submitter?.getAttribute("formaction"); // "Open the day" takes the draft along
  const piecemeal = savesItself(form) && !elsewhere;
  const fresh = ([name, edit]) => name !== TAP && !edit.sending && (submitter || !edit.notice);
  const names = [...edits(form)].filter(fresh).map(([name]) => name);
  if (isRepeat(form, submitter, names) || (piecemeal && !names.length)) {
    if (piecemeal && submitter) showState(form, "saved");
    return event.preventDefault();
  }
  // One field to a sending, so that a field which is refused holds back no other.
  const later = piecemeal ? names.splice(1) : [];
  for (const name of later) edited(form, name);
  if (later.length) setTimeout(() => htmx.trigger(form, "change"));
  if (savesItself(form)) dropUnedited(ctx.request, names, piecemeal);
  if (elsewhere) ctx.request.action = elsewhere;
  for (const name of piecemeal ? names : [...names, TAP]) {
    forget(form, name);
    edits(form).set(name, { sending: ctx, submitter });
  }
  if (kept.get(form)?.text) {
    stamp(ctx.request.body, form);
    kept.get(form).own = true;
  }
  ctx.carried = names;
  lastPressed = submitter ?? lastPressed;
  submitter?.setAttribute("aria-busy", "true");
  showState(form);
});

// A second press repeats the first, unless it chooses something else, or another press came between:
// that may have undone the first. A form that is emptied by its answer cannot be sent again before
// that, or the same words would go twice.
const answered = new WeakMap(); // when each button's last sending was accepted
let lastPressed;
function isRepeat(form, submitter, names) {
  const isEmptied = !form.dataset.kind && fields(form).length;
  if (submitter?.hasAttribute("data-repeats")) return false;
  if (!isEmptied && (names.length || (submitter && submitter !== lastPressed))) return false;
  const tap = edits(form).get(TAP);
  const justAnswered = !names.length && performance.now() - answered.get(submitter) < DOUBLE_PRESS;
  return justAnswered || (tap?.sending && tap.submitter === submitter);
}

// A form that is sent whole leaves out only the pictures that were not changed.
function dropUnedited({ form, body }, names, piecemeal) {
  for (const field of fields(form)) {
    if (!names.includes(nameOf(field)) && (piecemeal || field.files)) body.delete(field.name);
  }
}

// Each edited field is named with the checksum of what it replaces (see edits.py). That is known
// only now, when the sendings before this one have been answered.
document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  const { form, body } = ctx.request;
  if (!form || !savesItself(form)) return;
  const drawn = new URLSearchParams(form.elements.was.value);
  const names = fields(form).filter((field) => ctx.carried.includes(nameOf(field))).map(({ name }) => name);
  body.set("was", new URLSearchParams(names.map((name) => [name, `!${drawn.get(name)}`])));
});

// The answer

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  const { method, form, submitter } = ctx.request;
  if (method !== "POST") return;
  submitter?.removeAttribute("aria-busy");
  const own = form ? [...edits(form).keys()].filter((name) => edits(form).get(name).sending === ctx) : [];
  for (const name of own) forget(form, name);
  for (const file of form?.querySelectorAll("[type=file]") ?? []) if (own.includes(file.name)) file.value = "";
  if (ctx.response.status < 400) {
    for (const notice of toasts.querySelectorAll(".passing")) notice.remove();
    if (form) accepted(ctx.request);
  } else {
    event.preventDefault();
    if (!isChat(form)) refused(form, own, parse(ctx.text).querySelector(".notice"));
  }
  if (form && !isChat(form)) keep(form);
});

// Words that were added while a post was on its way are the start of the next one.
function accepted({ form, body, submitter }) {
  if (submitter) answered.set(submitter, performance.now());
  if (body.has("unsent-place")) {
    kept.set(form, { text: "", own: true });
    toSave.delete(body.get("unsent-place"));
  }
  for (const field of form.dataset.kind ? [] : form.querySelectorAll("textarea")) {
    const sent = body.get(field.name);
    if (field.value === sent) continue;
    if (field.value.startsWith(sent)) field.value = field.value.slice(sent.length);
    edited(form, field.name);
  }
  showState(form, form.dataset.kind ? "saved" : "sent");
}

// A refusal that is only about the form (class "passing") is shown inside it. If the game has moved
// on, or the form is out of sight, it is shown at the top of the screen.
function refused(form, names, notice) {
  const passing = notice.matches(".passing");
  const inSight = form?.isConnected && !form.closest("details:not([open])");
  const place = (passing && inSight && form.querySelector(".state")) || toasts;
  if (form?.isConnected && (passing || secret.has(form))) {
    for (const copy of notice.querySelectorAll(".field")) copy.remove(); // the form still has the text
  }
  const reason = (each) => each.querySelector("p").textContent;
  for (const old of place.querySelectorAll(".passing")) if (reason(old) === reason(notice)) old.remove();
  // Only a bare button's refusal may go by itself. A choice that was not counted must be seen.
  if (place === toasts && (!form || form.querySelector(".state"))) notice.classList.remove("passing");
  if (place === toasts && (!form || secret.has(form))) fold(notice);
  place.appendChild(notice).scrollIntoView({ block: "nearest" });
  for (const name of names) edits(form).set(name, name === names.at(-1) ? { notice } : {});
  if (form) showState(form);
}

// A neighbour must not read a note, or learn from a refusal what this player can do.
function fold(notice) {
  const folded = copyOf("folded");
  folded.append(...notice.querySelectorAll(":scope > :not(.dismiss)"));
  notice.prepend(folded);
}

// A new page

let before, partsBefore, placesBefore;
document.addEventListener("htmx:before:swap", () => {
  before = new Map(fields(document).map((field) => [field, { shown: shown(field), saved: saved(field) }]));
  partsBefore = partHashes();
  placesBefore = new Map(all("form[data-place]").map((form) => [form, form.dataset.place]));
});

// A form that saves itself keeps what was typed, 60 minutes say, though the server calls it 1 hour.
// Only a change from elsewhere rewrites such a field.
document.addEventListener("htmx:finally:swap", ({ detail: { ctx } }) => {
  const known = fields(document).filter((field) => before.has(field));
  const news = known.filter((field) => before.get(field).saved !== saved(field));
  for (const field of known) {
    const { form } = field;
    const name = nameOf(field);
    const own = ctx.request?.form === form && ctx.carried.includes(name);
    const changed = !own && news.some((other) => other.form === form && nameOf(other) === name);
    const stays = edits(form).has(name) || (savesItself(form) && !changed);
    show(field, stays ? before.get(field).shown : saved(field));
  }
  for (const form of editsByForm.keys()) {
    const moved = placesBefore.has(form) && placesBefore.get(form) !== form.dataset.place;
    if (moved || !form.isConnected) handBack(form);
  }
  restoreAll();
  if (ctx.request) ageNotices();
  if (partHashes() === partsBefore) return;
  // A refusal such as "needs 4 players" may no longer be true now that the room has changed.
  for (const notice of toasts.querySelectorAll(".passing")) setTimeout(() => notice.remove(), SHOWN_FOR);
});

// A notice is about the phase of the first page that follows it, and goes with that phase, unless it
// holds someone's words.
const phaseOf = new WeakMap();
function ageNotices() {
  const phase = `${page().dataset.game} ${page().dataset.turn}`;
  for (const notice of all(".notice")) {
    if (!phaseOf.has(notice)) phaseOf.set(notice, phase);
    if (phaseOf.get(notice) !== phase && !notice.querySelector("textarea")) dismiss(notice);
  }
}

// When the game takes a form away, or makes it another chat's or game's, its unsent words are kept
// in sight. So is a refusal that has only just come, and so cannot have been read.
function handBack(form) {
  if ([...edits(form).values()].some((edit) => edit.sending)) return; // its answer will tell
  const shownAlready = all("textarea", toasts).map((copy) => copy.value);
  const unsent = typedInto(form).map(({ value }) => value).filter((text) => !shownAlready.includes(text));
  const refusal = all(".state .notice", form).find((notice) => !phaseOf.has(notice));
  editsByForm.delete(form);
  kept.delete(form);
  for (const field of fields(form)) show(field, saved(field));
  if (!refusal && !unsent.length) return;
  const notice = toasts.appendChild(refusal ?? copyOf("unsent"));
  notice.classList.remove("passing");
  for (const text of unsent) notice.appendChild(copyOf("typed")).querySelector("textarea").value = text;
  if (secret.has(form)) fold(notice);
}
