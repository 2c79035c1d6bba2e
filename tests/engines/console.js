// Runs before a page's own scripts, and keeps what a console would show as an error.
// The list is in localStorage, so that it outlives the page.
{
  const kept = () => JSON.parse(localStorage.errors ?? "[]");
  const keep = (error) => (localStorage.errors = JSON.stringify([...kept(), error]));

  console.error = (...parts) => keep(parts.join(" "));
  addEventListener("error", ({ message, target }) => keep(message ?? `Not loaded: ${target.outerHTML}`), true);
  addEventListener("unhandledrejection", ({ reason }) => keep(`Not caught: ${reason}`));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => keep(`Forbidden by ${violatedDirective}`));

  // Leaving a page cuts off the requests that were already on their way, which is nobody's fault.
  let leaving = false;
  addEventListener("beforeunload", () => (leaving = true));

  const send = fetch;
  window.fetch = async (...request) => {
    const sentInTime = !leaving;
    const response = await send(...request).catch((error) =>
      leaving && sentInTime ? new Promise(() => {}) : Promise.reject(error),
    );
    if (!response.ok) keep(`Status ${response.status}: ${response.url}`);
    return response;
  };

  window.takeErrors = () => {
    const errors = kept();
    localStorage.removeItem("errors");
    return errors;
  };
}
