// The board is drawn once for everyone, so each page marks its own player's vote on it.
function markOwnVote() {
  const ballot = document.querySelector("form.ballot");
  for (const row of ballot?.querySelectorAll(".pile") ?? []) {
    const own = (row.control ?? row).value === ballot.dataset.mine;
    if (own) row.setAttribute("aria-current", "true");
    else row.removeAttribute("aria-current");
  }
  // A Live game's vote is answered by a push alone, so its faces list their voters.
  const me = document.getElementById("table")?.dataset.me;
  for (const seat of all(".seat[data-seat]")) {
    const { dataset } = seat;
    const own = seat.closest(".voting") ? dataset.voters.split(" ").includes(me) : dataset.seat === seat.closest("form")?.dataset.mine;
    seat.classList.toggle("me", dataset.seat === me);
    if (own) seat.setAttribute("aria-current", "true");
    else seat.removeAttribute("aria-current");
  }
}
document.addEventListener("htmx:after:swap", markOwnVote);
markOwnVote();

// Repeating one's vote with an empty reason would only erase its reason, so that tap is ignored,
// unless something is on its way that may change or withdraw the vote.
// Any other tap points "Add the reason" at the tapped name, even before the server has answered.
document.addEventListener("click", (event) => {
  const button = event.target.closest("form.ballot button[name]");
  if (!button) return;
  const { form, value } = button;
  const repeats = !button.matches(".pile") || (value === form.dataset.mine && !document.body.matches(".sending"));
  if (repeats && !form.elements.reason.value.trim()) event.preventDefault();
  else form.querySelector("#reasoning button")?.setAttribute("value", value);
});
