// Tracks the edits that the server does not have yet, and shows each form's state: not sent yet, on
// its way, or not saved with the reason. A new page from the server changes every other field.
const SHOWN_FOR = 4000;
const DOUBLE_PRESS = 400;
const TAP = ""; // the name under which a press of a form's button is kept among its edits

const toasts = document.getElementById("notice");
const copyOf = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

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
  const texts = all(savesItself(form) ? "textarea, [type=text]" : "textarea", form);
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
  guardLeaving();
  if (otherwise) setTimeout(() => form.dataset.state === otherwise && showState(form), SHOWN_FOR);
}

// The browser asks before leaving a page with unsent text, or with a picture that is not yet saved.
function guardLeaving() {
  const atRisk = ([form, left]) =>
    typedInto(form).some(({ name }) => !left.get(name).sending) || fields(form).some((field) => field.files?.length);
  onbeforeunload = [...editsByForm].some(atRisk) ? (event) => event.preventDefault() : null;
}

function edited(form, name) {
  forget(form, name);
  if (!edits(form).get(TAP)?.sending) forget(form, TAP);
  edits(form).set(name, {});
  if (form.closest("[data-secret]")) secret.add(form);
  showState(form);
}
document.addEventListener("input", ({ target }) => target.matches(FIELDS) && edited(target.form, nameOf(target)));
for (const field of fields(document)) if (shown(field) !== saved(field)) edited(field.form, nameOf(field));

document.addEventListener("click", (event) => {
  if (!event.target.matches(".dismiss")) return;
  event.preventDefault();
  event.target.closest(".notice").remove();
  for (const form of editsByForm.keys()) showState(form);
});

// Sending

document.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  const { form, submitter } = ctx.request;
  if (!form) return;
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
  ctx.carried = names;
  submitter?.setAttribute("aria-busy", "true");
  showState(form);
});

// A second press repeats the first, unless it chooses something else. A form that is emptied by its
// answer cannot be sent again before that, or the same words would go twice.
const answered = new WeakMap(); // when each button's last sending was accepted
function isRepeat(form, submitter, names) {
  if (submitter?.hasAttribute("data-repeats") || (names.length && form.dataset.kind)) return false;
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
    refused(form, own, parse(ctx.text).querySelector(".notice"));
  }
});

// Words that were added while a post was on its way are the start of the next one.
function accepted({ form, body, submitter }) {
  if (submitter) answered.set(submitter, performance.now());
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

let before, partsBefore;
document.addEventListener("htmx:before:swap", () => {
  before = new Map(fields(document).map((field) => [field, { shown: shown(field), saved: saved(field) }]));
  partsBefore = partHashes();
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
  for (const form of editsByForm.keys()) if (!form.isConnected) handBack(form);
  if (partHashes() === partsBefore) return;
  // A refusal such as "needs 4 players" may no longer be true now that the room has changed.
  for (const notice of toasts.querySelectorAll(".passing")) setTimeout(() => notice.remove(), SHOWN_FOR);
});

// When the game takes a form away, its refusal and its unsent words are kept in sight.
function handBack(form) {
  const left = edits(form);
  if ([...left.values()].some((edit) => edit.sending)) return; // its answer will tell
  const shownAlready = all("textarea", toasts).map((copy) => copy.value);
  const unsent = typedInto(form).filter((field) => !shownAlready.includes(field.value));
  editsByForm.delete(form);
  guardLeaving();
  const refusal = form.querySelector(".state .notice");
  if (!refusal && !unsent.length) return;
  const notice = toasts.appendChild(refusal ?? copyOf("unsent"));
  notice.classList.remove("passing");
  for (const field of unsent) notice.appendChild(copyOf("typed")).querySelector("textarea").value = field.value;
  if (secret.has(form)) fold(notice);
}
