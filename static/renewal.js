// A browser may change or drop its push address, and an iPhone tells the worker nothing of that.
// So a browser that has reminders on checks its address whenever it opens the room.
export async function renew(page) {
  const given = localStorage.getItem(`push:${page}`);
  const { pushManager } = await navigator.serviceWorker.getRegistration("/static/");
  if (Notification.permission !== "granted") return;
  if ((await pushManager.getSubscription())?.endpoint === given) return;

  const html = new DOMParser().parseFromString(await (await fetch(page)).text(), "text/html");
  const { form, dataset } = html.querySelector("[data-push-key]");
  if (dataset.pushEndpoint && dataset.pushEndpoint !== given) {
    return localStorage.removeItem(`push:${page}`); // another browser has the reminders now
  }
  const options = { userVisibleOnly: true, applicationServerKey: dataset.pushKey };
  const { endpoint, keys } = (await pushManager.subscribe(options)).toJSON();
  const body = new URLSearchParams({ ...Object.fromEntries(new FormData(form)), endpoint, ...keys });
  if ((await fetch(page, { method: "POST", body })).ok) localStorage.setItem(`push:${page}`, endpoint);
}
