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

// Tapping one's own vote again would cast it anew, and lose the reason that went with it.
document.addEventListener("click", (event) => {
  const row = event.target.closest("button.pile[aria-current]");
  if (row && row.form.dataset.state !== "sending" && !row.form.elements.reason.value) event.preventDefault();
});
