// The strip beside a live class's card. It has a socket of its own, for the count.

const CUT_OFF = { down: "Not connected.", "no store": "The server cannot reach its store." };
const MISSED = "The server could not reach its store for your last press. Press again.";
const IGNORED = "A press came too quickly, and was ignored.";
const IGNORED_SHOWS_FOR = 4_000; // milliseconds
const SEEN_AFTER = 600; // milliseconds. A press that comes sooner is a bounce, or half of a double tap

function howToJoin({ joining, code }) {
  if (!joining) return false;
  return make(
    "div",
    { class: "joining" },
    joining.qr && make("img", { src: joining.qr, alt: "QR code to join the class" }),
    make("span", {}, joining.place),
    make("b", {}, code),
  );
}

function count(root) {
  const { asks, revision } = root.data;
  const { turnout, revision: counted } = root.heard ?? {};
  if (root.link in CUT_OFF) return [make("span", { class: "cut-off" }, `${CUT_OFF[root.link]} Trying again…`)];
  if (!turnout) return [];
  if (!asks) return [make("b", {}, turnout.joined), make("span", {}, turnout.joined === 1 ? "has joined" : "have joined")];
  if (counted !== revision) return [];
  return [make("b", {}, turnout.answered), make("span", {}, `of ${turnout.joined} answered`)];
}

function draw(root) {
  const { data } = root;
  const last = data.first + data.titles.length - 1;
  const button = (by, label, isAtEnd) =>
    make("button", { "data-by": by, disabled: isAtEnd ? "" : undefined, "aria-disabled": root.isTooSoon }, label);
  const options = data.titles.map((title, k) => make("option", { value: data.first + k }, title));
  show(
    root,
    howToJoin(data),
    make("p", { class: "count", role: "status", "data-id": "count" }, count(root)),
    root.tellsOfIgnored && make("span", { class: "cut-off", role: "alert" }, IGNORED),
    data.hasMissed && make("span", { class: "cut-off", role: "alert" }, MISSED),
    make(
      "nav",
      { "aria-label": "The class" },
      button(1, `${data.onward} →`, data.position === last),
      button(-1, `← ${data.back}`, data.position === data.first),
      make("select", { "aria-label": "Go to a card" }, options),
      make("a", { href: "teach" }, "Back to Teach"),
    ),
  );
}

// The server takes a press on an unsolved question only once it has heard that the teacher has seen it.
function reportSeeing(root, pending) {
  const { revision, awaitsSeeing } = root.data;
  root.isTooSoon = awaitsSeeing && !pending().some((intent) => intent.seen === revision);
  if (root.isTooSoon && root.timed === revision) return;
  clearTimeout(root.seeing);
  root.timed = root.isTooSoon ? revision : undefined;
  if (!root.isTooSoon) return;
  root.seeing = setTimeout(() => {
    root.send({ seen: revision });
    Object.assign(root, { isTooSoon: false, timed: undefined });
    draw(root);
  }, SEEN_AFTER);
}

// The notice goes by itself, since after a key that bounced there is nothing to put right.
function tellOfIgnored(root) {
  if (root.data.ignored === root.ignored) return;
  root.ignored = root.data.ignored;
  root.tellsOfIgnored = root.ignored > 0;
  clearTimeout(root.telling);
  if (!root.tellsOfIgnored) return;
  root.telling = setTimeout(() => {
    root.tellsOfIgnored = false;
    draw(root);
  }, IGNORED_SHOWS_FOR);
}

export default component(({ root, data, send, pending }) => {
  if (root.data?.code !== data.code) {
    root.connection?.close();
    root.connection = root.heard = undefined;
  }
  Object.assign(root, { data, send });
  const hear = (message) => {
    // The teacher's other device has moved the class on, or has deleted it.
    const isNews = message.revision > Math.max(root.data.revision, root.heard?.revision ?? 0);
    if (isNews || "closed" in message) root.send({});
    root.heard = message;
    draw(root);
  };
  const link = (state) => {
    root.link = state;
    draw(root);
  };
  root.connection ??= connectToClass({ watch: data.code, key: data.key }, hear, link);
  const figure = root.querySelector("figure");
  figure.onclick = (event) => {
    const by = event.target.closest("button")?.dataset.by;
    if (by) send({ by: Number(by) });
  };
  figure.onkeydown = (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault(); // a held key is one press
  };
  figure.onchange = (event) => send({ to: Number(event.target.value) });
  reportSeeing(root, pending);
  tellOfIgnored(root);
  draw(root);
  root.querySelector("select").value = data.position;
  return () => {
    clearTimeout(root.seeing);
    clearTimeout(root.telling);
    root.connection.close();
  };
});
