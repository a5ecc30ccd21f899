// One line at the foot of the window while there is no connection. page.css makes room for it.

const BRIEF_OUTAGE = 1500; // milliseconds. One that is shorter is not worth a word

function announceOutages() {
  const line = document.body.appendChild(document.createElement("div"));
  line.id = "outage";
  line.setAttribute("role", "status");
  let timer = null;

  const announce = () => {
    const next = hasGivenUp() ? "Please reload this page." : "This page is trying again.";
    const words = `You are not connected. ${next}`;
    if (line.textContent !== words) line.textContent = words;
  };

  const beginOrGoOn = () => {
    dismissConnectionDialog();
    if (line.textContent) announce();
    timer ??= setTimeout(announce, BRIEF_OUTAGE);
  };

  const end = () => {
    clearTimeout(timer);
    line.textContent = "";
    timer = null;
  };

  whenConnectionChanges(() => (isConnected() ? end() : beginOrGoOn()));
}
