// The only names that the scripts in app.js share (see assets.py).
const root = document.documentElement;
const page = () => document.getElementById("page");
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const parse = (html) => new DOMParser().parseFromString(html, "text/html");
const partHashes = () => all("[data-hash]").map((part) => part.dataset.hash).join(" ");
