// Shows a pushed reminder. It caches nothing and handles no requests.
addEventListener("push", (event) => {
  const { title, body, url } = event.data.json();
  const options = { body, data: url, tag: url, renotify: true, icon: "/static/icon-192.png" };
  event.waitUntil(registration.showNotification(title, options));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(clients.openWindow(event.notification.data));
});
