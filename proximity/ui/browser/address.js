// Keep the page's state in the address bar, without adding history entries.

export default function ({ data }) {
  const query = new URLSearchParams(data.query);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (name.startsWith("embed")) query.append(name, value);
  }
  // A late message from the page that was just left must not write on the next one's address.
  if (location.pathname.endsWith(`/${data.page}`)) {
    history.replaceState(history.state, "", location.pathname + (query.size ? `?${query}` : ""));
  }

  // After a dropped connection the server may have forgotten this visitor. Streamlit answers
  // "popstate" by running the page again from the address, which holds everything.
  const app = document.querySelector("[data-test-connection-state]");
  if (app && !app.watcher) {
    app.watcher = new MutationObserver(() => {
      if (app.dataset.testConnectionState === "CONNECTED")
        dispatchEvent(new PopStateEvent("popstate"));
    });
    app.watcher.observe(app, { attributeFilter: ["data-test-connection-state"] });
  }
}
