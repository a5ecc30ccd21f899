// A tab that outlives an upgrade of the server still runs the old journal, and whatever else the old
// scripts left on `window`. So it reloads, at the first moment when that interrupts nothing.

function isInTextBox() {
  const focused = document.activeElement?.shadowRoot?.activeElement ?? document.activeElement;
  return Boolean(focused?.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])"));
}

function reloadAtRest(link) {
  link.reloading ??= setInterval(() => {
    if (link.journal.intents.length || isRunning() || !isConnected() || isInTextBox()) return;
    clearInterval(link.reloading);
    location.reload();
  }, 1000);
}
