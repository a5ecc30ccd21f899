// Back, the list of contents, and Next. A press says which way to turn, so quick presses all count.

const onPage = (name) => document.querySelector(`.st-key-${name}`);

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

function bar(data, isOpen) {
  const isLast = data.position === data.cards.length - 1;
  const step = isLast ? "onward" : "next";
  return make(
    "nav",
    { "aria-label": "Cards" },
    make("button", { "data-id": "back", "aria-disabled": data.position === 0 }, "Back"),
    contents(data, isOpen),
    make("button", { "data-id": step, class: "next" }, isLast ? `Next: ${data.onward}` : "Next"),
  );
}

// A new card is read from its top, by eye or by a screen reader.
function followTurn(root, data) {
  const card = onPage("card");
  const { id, title } = data.cards[data.position];
  card.tabIndex = -1;
  card.role = "group";
  card.ariaLabel = `Card ${data.position + 1} of ${data.cards.length}: ${title}`;
  for (const name of ["reply", "lookup"]) onPage(name)?.setAttribute("aria-live", "polite");
  if (root.cardId !== undefined && root.cardId !== id) {
    document.querySelector("[data-testid=stMain]").scrollTo(0, 0);
    card.focus({ preventScroll: true });
  } else if (root.cardId === id && data.answer && data.answer !== root.answer && !root.wasByHand) {
    showScene();
  }
  Object.assign(root, { cardId: id, answer: data.answer });
}

// In one column, the scene that a press has just changed may be off the screen.
function showScene() {
  if (matchMedia("(max-width: 799px)").matches) onPage("scene")?.scrollIntoView({ block: "start" });
}

export default component(({ root, data, send }) => {
  const draw = () => show(root, bar(data, Boolean(root.isOpen)));
  const setOpen = (isOpen) => {
    root.isOpen = isOpen;
    draw();
    root.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  };
  root.querySelector("figure").onclick = ({ target }) => {
    const id = target.closest("button")?.dataset.id;
    if (id === "contents") return setOpen(!root.isOpen);
    if (id === "back") send({ by: -1 });
    if (id === "next") send({ by: 1 });
    if (id === "onward") send({ onward: true });
    if (id?.startsWith("to-")) send({ to: id.slice("to-".length) });
    setOpen(false);
  };

  root.listening?.abort();
  root.listening = new AbortController();
  const listen = (type, listener) =>
    addEventListener(type, listener, { capture: true, signal: root.listening.signal });
  const noteTouch = (event) => {
    const path = event.composedPath();
    root.wasByHand = path.includes(onPage("scene")); // never scroll from under a finger
    if (root.isOpen && !path.includes(root)) setOpen(false);
  };
  listen("pointerdown", noteTouch);
  listen("focusin", noteTouch);
  listen("click", (event) => {
    const term = event.target.closest?.(".st-key-words a")?.hash.match(/^#term-(\d+)$/);
    if (term) {
      event.preventDefault();
      send({ term: Number(term[1]) });
    } else if (onPage("meaning") && !event.composedPath().includes(onPage("meaning"))) {
      send({ term: null });
    }
  });
  listen("keydown", ({ key }) => {
    if (key === "Escape" && onPage("meaning")) send({ term: null });
    if (key !== "Escape" || !root.isOpen) return;
    setOpen(false);
    root.querySelector("[data-id=contents]").focus();
  });

  draw();
  followTurn(root, data);
  return () => root.listening.abort();
});
