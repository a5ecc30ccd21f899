// A problem's boxes, laid out as numbers, vectors and tables, or its options.
// An intent is a check, which holds the text of every box, or a request for help with one stage.

const MARKS = {
  right: { sign: "✓", words: "right" },
  follows: { sign: "↳", words: "follows from your earlier values" },
  wrong: { sign: "✗", words: "wrong" },
  unsettled: { sign: "?", words: "needs another look" },
};
// A phone's keypad of digits lacks these.
const EXTRA_KEYS = { "−": "Minus sign", "/": "Fraction bar", "√": "Square root" };

function badge(mark, id) {
  if (!mark) return null;
  const { sign, words } = MARKS[mark];
  return make("span", { class: `mark ${mark}`, id, role: "img", "aria-label": words }, sign);
}

// `sheet` is the server's data, with `textOf` and `markOf` for a part as it now stands.
function box(sheet, cell) {
  if ("text" in cell) return make("span", { class: "given" }, cell.text);
  if ("mirror" in cell) return make("span", { class: "given" }, sheet.textOf(cell.mirror) || "·");
  const mark = sheet.markOf(cell.part);
  const markId = `mark-${encodeURIComponent(cell.part)}`;
  const input = make("input", {
    "data-id": cell.part,
    "data-mark": mark,
    "aria-label": cell.label,
    "aria-describedby": mark && markId,
    "aria-invalid": mark === "wrong" ? "true" : undefined,
    inputmode: "decimal",
    enterkeyhint: cell.part === sheet.last ? "go" : "next",
    autocomplete: "off",
    spellcheck: "false",
  });
  return make("span", { class: "box" }, input, badge(mark, markId));
}

function boxesOf(sheet, { rows, columns, cells }) {
  if (!rows.length) return make("div", { class: "number" }, box(sheet, cells[0][0]));
  if (!columns.length) {
    const entry = ([cell], k) => make("label", {}, make("small", {}, rows[k]), box(sheet, cell));
    return make("div", { class: "vector" }, cells.map(entry));
  }
  const heading = (scope, text) => make("th", { scope }, text);
  const line = (row, k) =>
    make("tr", {}, heading("row", rows[k]), row.map((cell) => make("td", {}, box(sheet, cell))));
  const top = make("tr", {}, make("td"), columns.map((text) => heading("col", text)));
  const table = make("table", {}, make("tbody", {}, top, cells.map(line)));
  return make("div", { class: "matrix" }, table);
}

function extraKeys() {
  const key = ([sign, name]) =>
    make("button", { "data-key": sign, "aria-label": name, tabindex: -1 }, sign);
  return make("div", { class: "keys", "data-id": "keys" }, Object.entries(EXTRA_KEYS).map(key));
}

function stageOf(sheet, stage) {
  const { name, title, note, help } = stage;
  const helpButton = { class: "help", "data-help": name, "aria-label": `Show me how: ${title}` };
  const hasKeys = stage.cells.flat().some(({ part }) => part && part === sheet.lastFocused);
  return make(
    "div",
    { class: "stage", "data-id": `stage ${name}`, role: "group", "aria-label": title },
    make(
      "div",
      { class: "heading" },
      make("span", {}, prose(stage.heading)),
      stage.offersHelp && make("button", helpButton, "Show me"),
    ),
    boxesOf(sheet, stage),
    hasKeys && extraKeys(),
    note && sheet.markOf(note.part) && make("p", { class: "note" }, note.text),
    help && make("div", { class: "shown", "data-id": `help ${name}`, tabindex: 0 }, prose(help)),
  );
}

function optionsOf(sheet) {
  const option = (html, k) => {
    const value = String(k + 1);
    const isChosen = value === sheet.textOf(sheet.last);
    return make(
      "label",
      {},
      make("input", { type: "radio", name: "option", value, "data-id": `option ${value}` }),
      make("span", {}, prose(html)),
      isChosen && badge(sheet.markOf(sheet.last)),
    );
  };
  const group = { class: "options", role: "radiogroup", "aria-label": "The options" };
  return make("div", group, sheet.options.map(option));
}

function legend(sheet) {
  const marks = new Set(Object.keys(sheet.marks).map(sheet.markOf));
  const entry = ([mark, { sign, words }]) =>
    marks.has(mark) && make("span", {}, make("b", { class: `mark ${mark}` }, sign), ` ${words}`);
  return make("div", { class: "legend" }, Object.entries(MARKS).map(entry));
}

function formOf(sheet) {
  const isOneBox = sheet.stages.length === 1 && !sheet.stages[0].rows.length;
  const check = make("button", { class: "check", "data-id": "check button" }, "Check");
  const advice = "Fill in any of the boxes, then press Check.";
  return make(
    "div",
    { class: isOneBox ? "form one-box" : "form" },
    sheet.stages.length > 1 && make("p", { class: "advice", "data-id": "advice" }, advice),
    sheet.options.length > 0 && optionsOf(sheet),
    sheet.stages.map((stage) => stageOf(sheet, stage)),
    make(
      "div",
      { class: "foot", "data-id": "foot" },
      check,
      !isOneBox && sheet.stages.length > 0 && legend(sheet),
    ),
  );
}

// Bring a stage that the student asked for into view: its help, or else its first box.
function attendToStage(figure, name) {
  const stage = figure.querySelector(`[data-id="${CSS.escape(`stage ${name}`)}"]`);
  (stage?.querySelector(".shown") ?? stage?.querySelector("input"))?.focus({ preventScroll: true });
  stage?.scrollIntoView({ block: "nearest" });
}

// A new problem is read from its start, which on a phone is far from the button that asked for it.
function attendToQuestion(root) {
  const question = root.host.closest(".st-key-question");
  if (!question) return;
  question.tabIndex = -1;
  question.focus({ preventScroll: true });
  if (question.getBoundingClientRect().top < 0) question.scrollIntoView();
}

export default component(({ root, data, send, pending }) => {
  const figure = root.querySelector("figure");
  const drafts = (window.proximityDrafts ??= new Drafts());
  if (!pending().length) drafts.dropIfChecked(data.address, data.checked);

  const texts = () => ({ ...data.checked, ...drafts.textsOf(data.address) });
  const textOf = (part) => texts()[part] ?? "";
  // A mark is about the text that was checked, so it goes when that text is changed.
  const markOf = (part) =>
    textOf(part) && textOf(part) === data.checked[part] ? data.marks[part] : undefined;
  const textBoxes = () => [...figure.querySelectorAll(".box input")];

  const draw = (root.draw = () => {
    show(root, formOf({ ...data, textOf, markOf, lastFocused: root.lastFocused }));
    for (const input of textBoxes()) {
      if (input.value !== textOf(input.dataset.id)) input.value = textOf(input.dataset.id);
    }
    for (const radio of figure.querySelectorAll("[type=radio]")) {
      radio.checked = radio.value === textOf(data.last);
    }
  });

  const take = (input) => {
    const part = input.type === "radio" ? data.last : input.dataset.id;
    drafts.keep(data.address, { [part]: input.value }, { isSent: false });
    draw();
  };

  const check = () => {
    drafts.keep(data.address, texts(), { isSent: true });
    send({ check: texts() });
  };

  const pressKey = (sign) => {
    const input = textBoxes().find((each) => each.dataset.id === root.lastFocused);
    input.focus();
    input.setRangeText(sign, input.selectionStart, input.selectionEnd, "end");
    take(input);
  };

  figure.oninput = ({ target }) => take(target);

  figure.onclick = ({ target }) => {
    if (target.matches(".check")) check();
    else if (target.dataset.help) send({ help: target.dataset.help });
    else if (target.dataset.key) pressKey(target.dataset.key);
    else if (target.matches(".box input")) draw(); // only now, or the keys would move under a tap
  };

  // The box keeps the focus, so that the phone's keypad stays up.
  figure.onmousedown = (event) => {
    if (event.target.dataset.key) event.preventDefault();
  };

  figure.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
    const boxes = textBoxes();
    const next = boxes[boxes.indexOf(event.target) + 1];
    if (!next) return check();
    next.focus();
    next.select();
    draw();
  };

  if (!root.isSetUp) {
    root.isSetUp = true;
    figure.addEventListener("focusin", ({ target }) => {
      if (target.matches(".box input")) root.lastFocused = target.dataset.id;
    });
    const redraw = () => root.draw();
    loadKatex(root, data.katex).then(redraw, redraw); // without it, formulas stay as LaTeX
  }
  draw();
  if (data.attention && data.attention.request !== window.proximityAttended) {
    window.proximityAttended = data.attention.request;
    if (data.attention.stage) attendToStage(figure, data.attention.stage);
    else attendToQuestion(root);
  }
});
