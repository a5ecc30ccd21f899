// A socket to a live class that comes back by itself. ui/live/sockets.py describes the messages.

const PING_EVERY = 15_000;
// Or the link is taken for dead, as on Wi-Fi that has just dropped.
const ANSWER_WITHIN = 4_000;
const LONGEST_RETRY = 3_000;

// `hello` is sent on each connection. `onLink` is told "up", "down", or "no store" when the server
// answers and its database does not.
function connectToClass(hello, onMessage, onLink) {
  const address = new URL("join/socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const listening = new AbortController();
  let socket, deadline, retry;
  let failures = 0;

  function abandon() {
    clearTimeout(deadline);
    clearTimeout(retry);
    deadline = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }
  function lose(state) {
    abandon();
    failures += 1;
    onLink(state);
    // Chance spreads out a room full of phones that all lost the server together.
    retry = setTimeout(open, Math.min(300 * failures, LONGEST_RETRY) * (0.5 + Math.random()));
  }
  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(message));
    deadline ??= setTimeout(lose, ANSWER_WITHIN, "down");
  }
  function open() {
    abandon();
    socket = new WebSocket(address);
    let state = "down";
    // A slow network gets longer with each failure, so that it gets through in the end.
    deadline = setTimeout(lose, ANSWER_WITHIN * Math.min(2 + failures, 8), "down");
    socket.onopen = () => send(hello);
    socket.onclose = () => lose(state === "no store" ? state : "down");
    socket.onmessage = (event) => {
      clearTimeout(deadline);
      deadline = undefined;
      const message = JSON.parse(event.data);
      if ("pong" in message) return;
      if ("noStore" in message) return onLink((state = "no store"));
      if ("closed" in message) close();
      onMessage(message);
      if (state !== "up" && socket) onLink((state = "up"));
      failures = 0;
    };
  }
  function check() {
    if (document.hidden) return;
    if (socket) send({ ping: 1 });
    else open();
  }
  function close() {
    abandon();
    clearInterval(pinging);
    listening.abort();
  }

  const pinging = setInterval(check, PING_EVERY);
  const { signal } = listening;
  document.addEventListener("visibilitychange", check, { signal });
  addEventListener("online", check, { signal });
  addEventListener("offline", check, { signal });
  open();
  return { send, close };
}
