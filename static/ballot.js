// The board is drawn once for everyone, so each page marks its own player's vote on it.
function markOwnVote() {
  const ballot = document.querySelector("form.ballot");
  for (const row of ballot?.querySelectorAll(".pile") ?? []) {
    const own = (row.control ?? row).value === ballot.dataset.mine;
    if (own) row.setAttribute("aria-current", "true");
    else row.removeAttribute("aria-current");
  }
}
document.addEventListener("htmx:after:swap", markOwnVote);
markOwnVote();

// Casting one's standing vote again with no reason would only lose the reason that it has. While a
// new vote is on its way, a reason that is added belongs to that one.
document.addEventListener("click", (event) => {
  const button = event.target.closest("form.ballot button[name=target]");
  if (!button) return;
  const { form, value } = button;
  const standing = !button.matches(".pile") || (value === form.dataset.mine && form.dataset.state !== "sending");
  if (standing && !form.elements.reason.value.trim()) event.preventDefault();
  else form.querySelector("#reasoning button")?.setAttribute("value", value);
});
