// The editable grid: a table of text boxes, of which only the rows near the view are drawn.
// Column 0 holds the objects' names. An intent is one cell's text, a block that was pasted, or a
// row to remove.

const ALL_ROWS_DRAWN = 60;
const SPARE_ROWS = 12;
const DOUBLE_TAP_TIME = 350; // milliseconds
const DOUBLE_TAP_REACH = 24; // pixels, which is less than a row

const placeOf = (input) => input.dataset.id.split("-").map(Number);

// The cells as the user has left them, which the server may not know yet.
function cellsShown(data, pending) {
  const rows = data.rows.map((row) => [...row]);
  const put = (row, column, text) => {
    if (rows[row]?.[column] !== undefined) rows[row][column] = text;
  };
  data.refused.forEach((cell) => put(...cell));
  for (const intent of pending) {
    if ("text" in intent) put(intent.row, intent.column, intent.text);
    if ("remove" in intent && rows.length > 1) rows.splice(intent.remove, 1);
  }
  return rows;
}

function rowsInView(root, count) {
  if (count <= ALL_ROWS_DRAWN) return [0, count];
  const height = root.querySelector("thead tr")?.offsetHeight || 35;
  const top = Math.floor(root.querySelector("figure").scrollTop / height);
  const first = clamp(top - SPARE_ROWS, 0, count - 3 * SPARE_ROWS);
  return [first, first + 3 * SPARE_ROWS];
}

function table(root, data, rows) {
  const headings = ["Name", ...data.headings];
  const longest = (column) => Math.max(...rows.map((row) => row[column].length));
  const widths = headings.map((_, column) => clamp(longest(column), 2, 18));
  const faults = new Set(data.faults.map((place) => place.join("-")));
  const [first, end] = rowsInView(root, rows.length);
  // Tab goes along one row and then leaves, so that a long table is no trap.
  const tabRow = clamp(root.focusedRow ?? 0, first, end - 1);
  const cell = (row, column) =>
    make(
      "td",
      {},
      make("input", {
        "data-id": `${row}-${column}`,
        "aria-label": `${headings[column]}, row ${row + 1}`,
        "aria-invalid": faults.has(`${row}-${column}`) ? "true" : undefined,
        tabindex: row === tabRow ? 0 : -1,
        style: `--characters:${widths[column]}`,
        autocomplete: "off",
        autocapitalize: "off",
        spellcheck: "false",
        enterkeyhint: "next",
      }),
    );
  const remover = (row) =>
    make(
      "td",
      { class: "remover" },
      make(
        "button",
        {
          "data-remove": row,
          "aria-label": `Remove ${rows[row][0].trim() || `row ${row + 1}`}`,
          title: "Remove this object",
          tabindex: row === tabRow ? 0 : -1,
        },
        "×",
      ),
    );
  const canRemove = data.removable && rows.length > 1;
  const line = (row) =>
    make(
      "tr",
      { "data-id": `row-${row}`, "aria-rowindex": row + 2 },
      headings.map((_, column) => cell(row, column)),
      canRemove && remover(row),
    );
  const gap = (id, count) =>
    count > 0 &&
    make("tr", { "data-id": id, class: "gap", "aria-hidden": true, style: `--rows:${count}` });
  const heading = (text, column) =>
    make(
      "th",
      { scope: "col", title: text, "data-kind": data.kinds[column - 1] },
      make("span", {}, text),
    );
  const corner = canRemove && make("td", { class: "remover" });
  return make(
    "table",
    { "aria-label": "The data, with one object a row", "aria-rowcount": rows.length + 1 },
    make("thead", {}, make("tr", { "aria-rowindex": 1 }, headings.map(heading), corner)),
    make(
      "tbody",
      {},
      gap("above", first),
      Array.from({ length: end - first }, (_, k) => line(first + k)),
      gap("below", rows.length - end),
    ),
  );
}

// Where a key goes from a cell. Left and right move within text that is being typed.
function stepFor({ key, shiftKey, target }, isTyping) {
  const { selectionStart, selectionEnd, value } = target;
  const isWhole = !isTyping && selectionStart === 0 && selectionEnd === value.length;
  if (key === "Enter") return [shiftKey ? -1 : 1, 0];
  if (shiftKey) return undefined;
  if (key === "ArrowDown") return [1, 0];
  if (key === "ArrowUp") return [-1, 0];
  if (key === "ArrowLeft" && (isWhole || selectionEnd === 0)) return [0, -1];
  if (key === "ArrowRight" && (isWhole || selectionStart === value.length)) return [0, 1];
  return undefined;
}

// The next row's × moves up under the finger, where the second half of a double tap would hit it.
// The browser's own count of clicks will not do, since it also runs on through deliberate taps.
function isDoubleTap(first, second) {
  if (!first || second.detail === 0) return false; // a key's click has no count
  const isQuick = second.timeStamp - first.timeStamp < DOUBLE_TAP_TIME;
  return isQuick && Math.abs(second.clientY - first.clientY) < DOUBLE_TAP_REACH;
}

export default component(({ root, data, send, pending, startTyping, finishTyping }) => {
  const figure = root.querySelector("figure");
  const draw = () => {
    const rows = cellsShown(data, pending());
    figure.style.setProperty("--most-rows", data.mostRows);
    figure.classList.toggle("long", rows.length > data.mostRows);
    show(root, table(root, data, rows));
    for (const input of figure.querySelectorAll("input")) {
      const [row, column] = placeOf(input);
      if (input === root.typedIn || input.value === rows[row][column]) continue;
      input.value = rows[row][column];
      if (input === root.activeElement) input.select();
    }
  };
  root.draw = draw;

  figure.oninput = ({ target }) => {
    const [row, column] = placeOf(target);
    startTyping(target, () => {
      if (root.typedIn === target) send({ row, column, text: target.value });
      root.typedIn = null;
    });
    root.typedIn = target;
  };

  figure.onkeydown = (event) => {
    const isHeldEnter = event.key === "Enter" && event.repeat;
    if (isHeldEnter && event.target.matches("[data-remove]")) event.preventDefault();
    if (event.isComposing || !event.target.dataset.id) return;
    if (event.key === "Escape") {
      root.typedIn = null;
      return draw();
    }
    const step = stepFor(event, root.typedIn === event.target);
    if (!step) return;
    event.preventDefault();
    finishTyping();
    const [row, column] = placeOf(event.target);
    const next = figure.querySelector(`[data-id="${row + step[0]}-${column + step[1]}"]`);
    (next ?? event.target).focus();
    (next ?? event.target).select();
  };

  figure.onpaste = (event) => {
    const block = event.clipboardData.getData("text/plain");
    if (!/[\t\n]/.test(block) || !event.target.dataset.id) return; // part of one cell's text
    event.preventDefault();
    const [row, column] = placeOf(event.target);
    send({ row, column, block });
  };

  figure.onclick = (event) => {
    const { target } = event;
    if (!target.matches("[data-remove]") || isDoubleTap(root.lastRemoval, event)) return;
    root.lastRemoval = event;
    finishTyping();
    send({ remove: Number(target.dataset.remove) });
    draw();
  };

  figure.onscroll = data.rows.length > ALL_ROWS_DRAWN ? draw : null;

  if (!root.listensForFocus) {
    root.listensForFocus = true;
    figure.addEventListener("focusin", ({ target }) => {
      if (!target.dataset.id) return;
      [root.focusedRow] = placeOf(target);
      target.select(); // so that typing replaces it, as in a spreadsheet
      queueMicrotask(() => root.draw());
    });
  }
  draw();
});
