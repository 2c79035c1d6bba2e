// The only names that the scripts in app.js share (see assets.py).
const root = document.documentElement;
const page = () => document.getElementById("page");
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const parse = (html) => new DOMParser().parseFromString(html, "text/html");
const copyOf = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);
const isChat = (form) => Boolean(form?.dataset.chat); // the form for a line of a Live game (see chat.js)
const partHashes = () => all("[data-hash]:not([data-outdated])").map((part) => part.dataset.hash).join(" ");

// Some in-app browsers have no localStorage, or a full one. A value then lasts as long as the page.
const stored = {
  unsaved: new Map(),
  get(key) {
    try {
      return this.unsaved.get(key) ?? localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      localStorage.setItem(key, value);
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, value);
    }
  },
};
