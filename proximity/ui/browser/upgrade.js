// A tab that outlives an upgrade of the server still runs the old journal, and whatever else the old
// scripts left on `window`. So it reloads, at the first moment when that interrupts nothing.
// If the browser cannot store what a reload would lose, the user chooses the moment.

const RELOAD_BY_HAND = "This app was updated. Copy your work, then reload.";

function isInTextBox() {
  const focused = document.activeElement?.shadowRoot?.activeElement ?? document.activeElement;
  return Boolean(focused?.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])"));
}

function canOutlastReload({ drafts = [] }) {
  const key = `${UNSENT_KEY}-trial`;
  try {
    sessionStorage.setItem(key, JSON.stringify([...drafts]));
    sessionStorage.removeItem(key);
    return true;
  } catch {
    return false; // the storage is blocked or full
  }
}

function reloadAtRest(link) {
  link.reloading ??= setInterval(() => {
    if (link.journal.intents.length || isRunning() || !isConnected() || isInTextBox()) return;
    if (!canOutlastReload(link.journal)) {
      document.getElementById("outage").textContent ||= RELOAD_BY_HAND;
      return;
    }
    clearInterval(link.reloading);
    location.reload();
  }, 1000);
}
