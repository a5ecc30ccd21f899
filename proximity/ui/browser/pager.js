// Back, the list of contents, and Next. A press says which way to turn, so quick presses all count.

function contents({ cards, position }, isOpen) {
  const entry = ({ id, title, isDone }, k) =>
    make(
      "li",
      {},
      make(
        "button",
        { "data-id": `to-${id}`, "aria-current": k === position ? "step" : undefined },
        make("span", { class: "number" }, k + 1),
        make("span", { class: "title" }, title),
        isDone && make("span", { class: "done", role: "img", "aria-label": "done" }, "✓"),
      ),
    );
  const mark = ({ isDone }, k) =>
    make("i", { class: `${isDone ? "done" : ""} ${k === position ? "here" : ""}` });
  return make(
    "div",
    { class: "contents" },
    make(
      "button",
      { "data-id": "contents", "aria-expanded": isOpen },
      make("span", {}, `Contents · ${position + 1} of ${cards.length}`),
      make("span", { class: "marks" }, cards.map(mark)),
    ),
    isOpen && make("ol", {}, cards.map(entry)),
  );
}

// It stands in for the contents until the reply has been seen, and so it covers nothing.
function replyCue(way) {
  const arrow = make("span", { "aria-hidden": true }, way > 0 ? "↓" : "↑");
  return make("button", { "data-id": "reply", class: "cue" }, "✓ Read why ", arrow);
}

function bar(data, { isOpen, wayToUnread }) {
  const isLast = data.position === data.cards.length - 1;
  const step = isLast ? "onward" : "next";
  return make(
    "nav",
    { "aria-label": "Cards" },
    make("button", { "data-id": "back", "aria-disabled": data.position === 0 }, "Back"),
    wayToUnread && !isOpen ? replyCue(wayToUnread) : contents(data, Boolean(isOpen)),
    make("button", { "data-id": step, class: "next" }, isLast ? `Next: ${data.onward}` : "Next"),
  );
}

// Note what is new since the last drawing: the card, or the reply.
function followCard(root, data) {
  const card = onPage("card");
  const { id, title } = data.cards[data.position];
  card.tabIndex = -1;
  card.role = "group";
  card.ariaLabel = `Card ${data.position + 1} of ${data.cards.length}: ${title}`;
  for (const name of ["reply", "lookup"]) onPage(name)?.setAttribute("aria-live", "polite");
  if (root.cardId !== id || !data.answer) {
    root.isUnread = root.keepsOutcomeInView = false;
    if (root.cardId !== undefined && root.cardId !== id) showNewCard();
  } else if (data.answer !== root.answer) {
    root.isUnread = Boolean(onPage("goal"));
    root.keepsOutcomeInView = !root.wasByHand; // never scroll from under a finger
  }
  Object.assign(root, { cardId: id, answer: data.answer });
}

// The history gets its entry at the press, so that Back straight after it goes to the right card.
// `pick` is given the position of the card that the presses so far have led to.
function enterCard(cards, pick) {
  const position = cards.findIndex(({ id }) => id === history.state?.place);
  const card = position >= 0 && pick(position);
  if (card) history.pushState({ place: card.id }, "");
}

export default component(({ root, data, send }) => {
  const draw = () => show(root, bar(data, root));
  const setOpen = (isOpen) => {
    root.isOpen = isOpen;
    draw();
    root.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  };
  const turn = (by) => {
    enterCard(data.cards, (position) => data.cards[position + by]);
    send({ by });
  };
  const open = (to) => {
    enterCard(data.cards, (position) => data.cards.find(({ id }, k) => id === to && k !== position));
    send({ to });
  };
  root.querySelector("figure").onclick = ({ target }) => {
    const id = target.closest("button")?.dataset.id;
    if (id === "contents") return setOpen(!root.isOpen);
    if (id === "reply") {
      showReply();
      onPage("reply").tabIndex = -1;
      onPage("reply").focus({ preventScroll: true });
    }
    if (id === "back") turn(-1);
    if (id === "next") turn(1);
    if (id === "onward") send({ onward: true });
    if (id?.startsWith("to-")) open(id.slice("to-".length));
    setOpen(false);
  };

  root.listening?.abort();
  root.listening = new AbortController();
  const { signal } = root.listening;
  const listen = (type, listener) =>
    addEventListener(type, listener, { capture: true, passive: type === "wheel", signal });
  const noteTouch = (event) => {
    const path = event.composedPath();
    root.wasByHand = path.includes(onPage("scene"));
    if (root.isOpen && !path.includes(root)) setOpen(false);
  };
  listen("pointerdown", noteTouch);
  listen("focusin", noteTouch);
  for (const type of ["pointerdown", "keydown", "wheel"]) {
    listen(type, () => (root.keepsOutcomeInView = false));
  }
  hearTerms(send, signal);
  listen("keydown", ({ key }) => {
    if (key !== "Escape" || !root.isOpen) return;
    setOpen(false);
    root.querySelector("[data-id=contents]").focus();
  });

  // Pictures and formulas take their room a moment after the reply has come.
  const followView = (hasResized) => {
    if (hasResized && root.keepsOutcomeInView) showOutcome();
    const hasReply = Boolean(onPage("reply")?.querySelector("p"));
    const way = root.isUnread && hasReply ? wayToReply() : 0;
    if (hasReply && !way && !root.keepsOutcomeInView) root.isUnread = false;
    if (way === root.wayToUnread) return;
    root.wayToUnread = way;
    draw();
  };
  followCard(root, data);
  root.wayToUnread = root.isUnread ? root.wayToUnread : 0;
  draw();
  watchView(followView, signal);
  return () => {
    root.listening.abort();
    leaveCards();
  };
});
