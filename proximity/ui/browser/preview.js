// The first rows of a table. Each column's heading has a list for its type and one for its role.

const SETTINGS = { kind: "Type", role: "Role" };

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function addList(cell, column, setting, titles) {
  const list = add(cell, "select", {
    ariaLabel: `${SETTINGS[setting]} of ${column.name || "the names"}`,
  });
  Object.assign(list.dataset, { position: column.position, setting });
  for (const [value, textContent] of Object.entries(titles)) {
    add(list, "option", { value, textContent });
  }
}

function addHeading(row, column, titles) {
  const cell = add(row, "th", { scope: "col" });
  add(cell, "b", { textContent: column.name || "Names", title: column.name });
  if (column.role === "names") {
    if (column.position) addList(cell, column, "role", titles.role);
    return;
  }
  addList(cell, column, "role", titles.role);
  addList(cell, column, "kind", titles.kind);
  const count = column.missing ? column.missing.toLocaleString("en") : "None";
  add(cell, "small", { textContent: `${count} missing`, className: column.missing ? "gaps" : "" });
}

function build(box, { columns, titles }) {
  const table = document.createElement("table");
  const headings = add(add(table, "thead"), "tr");
  const hasNames = columns[0].role === "names";
  if (!hasNames) add(add(headings, "th", { scope: "col" }), "b", { textContent: "Row" });
  for (const column of columns) addHeading(headings, column, titles);
  const body = add(table, "tbody");
  columns[0].cells.forEach((_, k) => {
    const row = add(body, "tr");
    if (!hasNames) add(row, "th", { scope: "row", textContent: k + 1 });
    for (const { role, position, cells } of columns) {
      const cell = role === "names" ? add(row, "th", { scope: "row" }) : add(row, "td");
      cell.dataset.position = position;
      if (cells[k]) add(cell, "span", { textContent: cells[k], title: cells[k] });
      else add(cell, "i", { textContent: "missing" });
    }
  });
  const focused = box.getRootNode().activeElement?.dataset;
  box.replaceChildren(table);
  if (focused?.setting) listFor(box, focused.position, focused.setting)?.focus();
}

function listFor(box, position, setting) {
  return box.querySelector(`[data-position="${position}"][data-setting="${setting}"]`);
}

function showSettings(box, columns, intents) {
  for (const column of columns) {
    const settings = { kind: column.kind, role: column.role };
    for (const { position, setting, value } of intents) {
      if (position === column.position) settings[setting] = value;
    }
    for (const [setting, value] of Object.entries(settings)) {
      const list = listFor(box, column.position, setting);
      if (!list) continue;
      if (list.value !== value) list.value = value;
      list.disabled = setting === "kind" && settings.role !== "compared";
    }
    for (const cell of box.querySelectorAll(`td[data-position="${column.position}"]`)) {
      cell.className = settings.role;
    }
  }
}

export default component(({ root, data, send, pending }) => {
  const box = root.querySelector("[role=region]");
  // Rebuilding would close a list that is open, so it is done only when the cells change.
  const content = JSON.stringify(
    data.columns.map(({ position, name, role, missing, cells }) => {
      return [position, name, role === "names", missing, cells];
    }),
  );
  if (box.content !== content) build(box, data);
  box.content = content;
  box.onchange = ({ target: { dataset, value } }) => {
    send({ position: Number(dataset.position), setting: dataset.setting, value });
    showSettings(box, data.columns, pending());
  };
  showSettings(box, data.columns, pending());
});
