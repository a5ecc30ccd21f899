// The form that writes a card. Each keystroke is kept in this tab, so neither a reload nor a
// restart loses it. A tab that opens this form with no draft of its own takes the newest spare: see
// spare_forms.js. An intent holds every box: `typed` for the preview, and `saved` for the deck.

const PAUSE = 450; // milliseconds without typing before the preview follows
const KINDS = {
  problem: "A number to work out, with known mistakes recognised",
  choice: "A choice among my own options",
};
const SHOWS = { all: "The whole table", pair: "Only what the chosen pair needs", none: "No data" };

const textBox = (name, attributes = {}) =>
  make("input", { type: "text", name, "data-id": name, autocomplete: "off", ...attributes });
const textArea = (name, rows) => make("textarea", { name, "data-id": name, rows });
const radio = (name, value, label) =>
  make("input", { type: "radio", name, value, "data-id": `${name} ${value}`, "aria-label": label });
const field = (name, label, box) =>
  make("label", { class: `field ${name}`, "data-id": `field ${name}` }, label, box);
const action = (id, label, look) => make("button", { "data-id": id, class: look }, label);

function optionsOf(boxes) {
  const names = Object.keys(boxes).filter((name) => name.startsWith("option "));
  // There is always an empty box for one more.
  const count = Math.max(names.findLastIndex((name) => boxes[name]) + 2, 2);
  const option = (name, k) =>
    make(
      "div",
      { class: "option", "data-id": `row ${name}` },
      radio("right", name, `Option ${k + 1} is right`),
      textBox(name, { "aria-label": `Option ${k + 1}`, placeholder: `Option ${k + 1}` }),
    );
  const legend = make("legend", {}, "The options. Mark the right one.");
  return make("fieldset", { "data-id": "options" }, legend, names.slice(0, count).map(option));
}

function questionOf(boxes) {
  const isChoice = boxes.kind === "choice";
  const kind = ([value, label]) =>
    make("label", { class: "option" }, radio("kind", value), label);
  const shown = Object.entries(SHOWS).map(([value, label]) => make("option", { value }, label));
  const words = isChoice ? "Your question" : "Your words, to go before the data";
  const advice = "Put maths between dollar signs, as in $\\sqrt{2}$. Other text is shown exactly as typed.";
  return [
    make(
      "fieldset",
      { "data-id": "kinds" },
      make("legend", {}, "How will the class answer?"),
      Object.entries(KINDS).map(kind),
    ),
    field("heading", "Title of the card", textBox("title")),
    make("div", { "data-id": "words and advice" }, [
      field("words", words, textArea("words", 3)),
      make("small", {}, advice),
    ]),
    isChoice && optionsOf(boxes),
    isChoice && field("shows", "Data to show", make("select", { name: "shows" }, shown)),
  ];
}

function formOf(boxes, data, { isChanged, canRestore }) {
  return make(
    "div",
    { class: "form" },
    data.isOwn && questionOf(boxes),
    data.isInDeck && [
      field("minutes", "Minutes", textBox("minutes", { inputmode: "numeric" })),
      field("note", "Your note, which students do not see", textArea("note", 3)),
    ],
    make(
      "div",
      { class: "buttons", "data-id": "buttons" },
      action("save", data.isInDeck ? "Save the changes" : "Add to my deck", "primary"),
      isChanged && action("discard", data.isInDeck ? "Discard the changes" : "Discard this card"),
      canRestore && !isChanged && action("restore", "Undo the discard"),
    ),
  );
}

// Another tab has gone on from a spare, or dropped it. If it is still a draft here, it is put back.
function restoreSpares({ key, newValue }) {
  if (!key?.startsWith(`${TYPED_PREFIX}card/`) || newValue !== null) return;
  for (const [address, { texts }] of Object.entries(window.proximityDrafts.problems)) {
    if (address.startsWith("card/")) keepSpare(address, texts);
  }
}

export default component(({ root, data, send, pending }) => {
  const figure = root.querySelector("figure");
  const drafts = (window.proximityDrafts ??= new Drafts());
  addEventListener("storage", restoreSpares); // once only, and for as long as the tab lasts
  const address = `card/${data.place}`;
  // What was typed is let go only once this browser has stored the deck that holds it.
  const isBusy = () => data.isSaving || pending().length > 0;
  const changeDraft = (change) => {
    const before = drafts.textsOf(address);
    change();
    replaceSpare(address, before, drafts.textsOf(address));
  };
  if (!root.hasOpened && isBlank(drafts.textsOf(address))) {
    drafts.keep(address, newestSpare(address), { isSent: false });
  }
  root.hasOpened = true;
  if (!isBusy()) changeDraft(() => drafts.dropIfChecked(address, data.saved));
  const boxes = () => ({ ...data.boxes, ...drafts.textsOf(address) });
  const isChanged = () => JSON.stringify(boxes()) !== JSON.stringify(data.boxes);

  const draw = () => {
    const texts = boxes();
    show(root, formOf(texts, data, { isChanged: isChanged(), canRestore: Boolean(root.discarded) }));
    for (const box of figure.querySelectorAll("[name]")) {
      if (box.type === "radio") box.checked = box.value === texts[box.name];
      else if (box.value !== texts[box.name]) box.value = texts[box.name];
    }
  };

  const preview = (root.preview = () => {
    const typed = isChanged() ? boxes() : null;
    const isKnown = JSON.stringify(typed) === JSON.stringify(data.typed);
    if (root.isConnected && !isKnown && !isBusy()) send({ typed });
  });

  const previewSoon = () => {
    clearTimeout(root.timer);
    root.timer = setTimeout(() => root.preview(), PAUSE);
  };

  figure.oninput = ({ target }) => {
    changeDraft(() => {
      drafts.keep(address, { [target.name]: target.value }, { isSent: false });
      if (!isChanged() && !isBusy()) drafts.drop(address);
    });
    draw();
    previewSoon();
  };

  figure.onclick = ({ target }) => {
    if (target.dataset.id === "save") {
      root.discarded = null;
      drafts.keep(address, {}, { isSent: true });
      send({ saved: boxes() });
    } else if (target.dataset.id === "discard") {
      root.discarded = drafts.textsOf(address);
      changeDraft(() => drafts.drop(address));
      draw();
      preview();
    } else if (target.dataset.id === "restore") {
      changeDraft(() => drafts.keep(address, root.discarded, { isSent: false }));
      draw();
      preview();
    }
  };

  draw();
  previewSoon(); // of what was typed before a reload, or while the last preview was on its way
});
