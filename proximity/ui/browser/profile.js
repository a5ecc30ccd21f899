// Two objects, with a line for each attribute. Every gap is drawn to one scale, and can be dragged.

// The table, with the drags that the server has not answered yet.
function withDrags(data, intents) {
  const rows = data.rows.map((row) => [...row]);
  for (const { row, columns, at } of intents) {
    if (rows[row]?.[columns[0]] !== undefined) rows[row][columns[0]] = at[0];
  }
  return rows;
}

// Each line is centred on its own two values. The view holds still during the picture's own drags.
function layOut(root, data, rows) {
  const width = root.querySelector("figure").clientWidth;
  const em = emOf(root);
  const longest = Math.max(...data.lines.map(({ name }) => [...brief(name, 10)].length));
  const [left, right] = [longest * 0.5 * em + 8, width - (data.hasShares ? 3 * em : 0)];
  const pair = [rows[data.x], rows[data.y]];
  const placed = `${width} ${pair}`;
  if (root.placed !== placed && !root.moving) {
    const widest = Math.max(...pair[0].map((value, k) => Math.abs(value - pair[1][k])));
    const unit = (widest || Math.max(4, ...pair[0].map(Math.abs))) / (0.5 * (right - left));
    Object.assign(root, { placed, view: { unit, middles: halfway(...pair) } });
  }
  const { unit, middles } = root.view;
  const centre = (left + right) / 2;
  const top = 2.6 * em;
  const height = heightFor(root, top + 2.6 * em * data.lines.length);
  return {
    width,
    height,
    em,
    left,
    right,
    step: roundStep(9 * unit),
    lineAt: (k) => top + ((k + 0.5) * (height - top)) / data.lines.length,
    toPixels: (value, column) => centre + (value - middles[column]) / unit,
    fromPixels: (x, column) => middles[column] + (clamp(x, left, right) - centre) * unit,
  };
}

function line(data, rows, layout, isSettled, { column, name, share }, k) {
  const { width, left, right, toPixels } = layout;
  const y = layout.lineAt(k);
  const values = [rows[data.x][column], rows[data.y][column]];
  const [x1, x2] = values.map((value) => toPixels(value, column));
  const end = (role, side) => {
    const isLeft = side ? values[1] < values[0] : values[0] <= values[1];
    const apart = Math.abs(x1 - x2) < 14 ? 14 * side - 7 : 0; // so that neither hides the other
    return make(
      "g",
      {
        class: `point ${role}`,
        transform: `translate(${side ? x2 : x1}, ${y + apart})`,
        tabindex: 0,
        role: "button",
        "data-id": `${role}-${column}`,
        "data-row": data[role],
        "aria-label": `${data.names[side]}, ${name}: ${numeral(values[side])}. Arrow keys move it.`,
      },
      make("circle", { class: "grip", r: apart ? 12 : 18 }),
      dotOf(role),
      make(
        "text",
        { class: "value", x: isLeft ? -13 : 13, y: 5, "text-anchor": isLeft ? "end" : "start" },
        numeral(Number(values[side].toPrecision(4))),
      ),
    );
  };
  return [
    make("text", { class: "axis", x: 0, y: y + 4 }, brief(name, 10)),
    make("line", { class: "guide", x1: left, x2: right, y1: y, y2: y }),
    make("line", { class: "route", x1, x2, y1: y, y2: y }),
    ...["x", "y"].map(end),
    data.hasShares &&
      isSettled &&
      make("text", { x: width, y: y + 5, "text-anchor": "end" }, `${numeral(share)}%`),
  ];
}

const nameWithMark = (name, k) => make("span", { class: k ? "of-y" : "of-x" }, brief(name, 9));

// `root.moving` is the value in the hand: its row, its column and where it is now.
export default component(({ root, data, send, pending }) => {
  const resting = () => withDrags(data, pending());
  const cellOf = (id) => [data[id[0]], Number(id.slice(2))];

  const draw = () => {
    const rows = resting();
    const layout = (root.layout = layOut(root, data, rows));
    const { row, column, value } = root.moving ?? {};
    if (rows[row]?.[column] !== undefined) rows[row][column] = value;
    const isSettled = String(rows) === String(data.rows);
    let { text } = data;
    if (text && !isSettled) {
      text = resultText(evaluate(data.formula, { x: rows[data.x], y: rows[data.y], rows }));
    }
    followInResult(text && !isSettled ? text : undefined);
    const { width, height, em } = layout;
    const heading = { class: "axis", x: width, y: 2.4 * em, "text-anchor": "end" };
    show(
      root,
      make("div", { class: "pair-names" }, data.names.map(nameWithMark)),
      make(
        "svg",
        { width, height, role: "group", "aria-label": "The gap in each attribute" },
        readout(width, em, data.symbol, text),
        data.hasShares && make("text", heading, "share of the sum"),
        data.lines.map((each, k) => line(data, rows, layout, isSettled, each, k)),
      ),
      findingAndCaption(data, isSettled),
    );
  };

  const moveTo = (id, wanted) => {
    const [row, column] = cellOf(id);
    const { step } = root.layout;
    const start = resting()[row][column];
    const snapped = Math.max(snap(wanted, step), data.lowest ?? -Infinity);
    const value = Math.abs(wanted - start) < step / 2 ? start : snapped;
    root.moving = { row, column, value };
    draw();
  };
  const putDown = () => {
    root.moving = null;
    draw();
  };
  const drop = () => {
    const { row, column, value } = root.moving ?? {};
    if (root.moving && value !== resting()[row]?.[column]) {
      send({ row, columns: [column], at: [value] });
      const rows = resting();
      root.placed = `${root.layout.width} ${[rows[data.x], rows[data.y]]}`;
    }
    putDown();
  };

  draggable(root, ".point", {
    move: (id, event) =>
      moveTo(id, root.layout.fromPixels(pixelsOf(root, event)[0], cellOf(id)[1])),
    drop,
    cancel: putDown,
  });
  nudgeable(root, ".point", {
    nudge(id, across, up) {
      const [row, column] = cellOf(id);
      const { step, toPixels, fromPixels } = root.layout;
      const wanted = (root.moving?.value ?? resting()[row][column]) + (across + up) * step;
      moveTo(id, fromPixels(toPixels(wanted, column), column));
    },
    drop,
  });
  return whenSizedAndFollowing(root, draw);
});
