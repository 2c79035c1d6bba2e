// Asks the browser for a push address, and hands it to the server through an ordinary form.
const root = document.documentElement;
root.classList.toggle("can-push", "PushManager" in window && "serviceWorker" in navigator);

document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.pushKey) return;
  try {
    const registration = await navigator.serviceWorker.register("/static/worker.js");
    const worker = registration.installing ?? registration.waiting;
    if (!registration.active) {
      await new Promise((done) => (worker.onstatechange = () => registration.active && done()));
    }
    const options = { userVisibleOnly: true, applicationServerKey: target.dataset.pushKey };
    const { endpoint, keys } = (await registration.pushManager.subscribe(options)).toJSON();
    for (const [name, value] of Object.entries({ endpoint, ...keys })) target.form[name].value = value;
    target.form.requestSubmit();
  } catch {
    root.classList.remove("can-push"); // which shows why it may not work
  }
});
