// The buttons that copy, share, quote and preview a text.
const COPIED_FOR = 1500;

function onTap(selector, act) {
  document.addEventListener("click", (event) => {
    const control = event.target.closest(selector);
    if (!control) return;
    event.preventDefault();
    act(control);
  });
}

onTap("[data-copy]", (button) => {
  document.getElementById(button.dataset.copy).select();
  document.execCommand("copy"); // the clipboard API is closed to plain HTTP on home Wi-Fi
  button.classList.add("done");
  setTimeout(() => button.classList.remove("done"), COPIED_FOR);
});

onTap("[data-share]", (button) => {
  const url = document.getElementById(button.dataset.share).value;
  navigator.share({ url, text: button.dataset.title || undefined }).catch(() => {}); // the player closed the sheet
});

onTap("[data-quote]", async (link) => {
  const reply = parse(await (await fetch(link.href)).text());
  const field = document.getElementById("post-text");
  field.value += (field.value && "\n\n") + reply.getElementById("post-text").value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.focus();
});

// A preview is taken from the page that the form would lead to, so the form itself stays as it is.
onTap("[data-preview]", async ({ form, formAction }) => {
  const body = new URLSearchParams([...new FormData(form)].filter(([, value]) => typeof value === "string"));
  const reply = parse(await fetch(formAction, { method: "POST", body }).then((answer) => answer.text()).catch(() => ""));
  const shown = form.querySelector(".previewed");
  const drawn =
    reply.querySelector("#notice p") ??
    reply.getElementById(shown.id) ??
    document.getElementById("undelivered").content.querySelector("p").cloneNode(true);
  shown.replaceChildren(...drawn.childNodes);
  shown.scrollIntoView({ block: "nearest" });
});
document.addEventListener("submit", ({ target }) => target.querySelector(".previewed")?.replaceChildren(), true);
