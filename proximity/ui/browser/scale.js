// Two values on their scale. They can be dragged along it, and ordinal levels can be swapped.

const CAPTIONS = {
  nominal: "These categories have no order. Two values are either the same or different.",
  asymmetric: "A yes-or-no value is compared as a category: the same, or different.",
  ordinal: "These levels have an order, so we count the steps between them. Tap ⇄ to swap two.",
  interval: "These are numbers, so we measure the gap between them.",
};

// Where things go along the line, and where a pointer or an arrow key takes a value.
function layOut(data, width) {
  const count = data.stops.length;
  if (count) {
    const room = width / count;
    return {
      toPixels: (k) => (k + 0.5) * room,
      fromPixels: (x) => clamp(Math.floor(x / room), 0, count - 1),
      nudged: (k, by) => clamp(k + by, 0, count - 1),
      labels: data.stops.map((stop, k) => [k, brief(stop, Math.max(2, Math.floor(room / 8)))]),
      room,
    };
  }
  const [least, most] = [Math.min(...data.others), Math.max(...data.others)];
  const margin = 0.2 * (most - least || Math.abs(most) || 5);
  const unit = (most - least + 2 * margin) / (width - 40);
  const [low, high, step] = [least - margin, most + margin, roundStep(7 * unit)];
  return {
    toPixels: (value) => 20 + (value - low) / unit,
    fromPixels: (x) => snap(clamp(low + (x - 20) * unit, low, high), step),
    nudged: (value, by) => snap(value + by * step, step),
    labels: ticks(low, high, roundStep(50 * unit)).map((value) => [value, numeral(value)]),
  };
}

const LINE = 92; // how far down the picture the scale is

// The stops and the two values' places, with the changes that the server has not answered yet.
function withChanges(data, intents) {
  const stops = [...data.stops];
  const values = data.marks.map(({ at }) => (stops.length ? stops[at] : at));
  for (const { column, swap, row, value } of intents) {
    if (column !== data.column) continue;
    if (swap !== undefined) stops.splice(swap, 2, ...stops.slice(swap, swap + 2).reverse());
    const fits = stops.length ? stops.includes(value) : typeof value === "number";
    data.marks.forEach((mark, k) => {
      if (mark.row === row && fits) values[k] = value;
    });
  }
  return { stops, places: stops.length ? values.map((value) => stops.indexOf(value)) : values };
}

function mark(name, k, value, across, width) {
  const down = k ? 70 : 40;
  const toLeft = across > width / 2;
  return make(
    "g",
    {
      class: `point ${"xy"[k]}`,
      transform: `translate(${across}, ${down})`,
      tabindex: 0,
      role: "button",
      "data-id": k,
      "aria-label": `${name}: ${value}. Arrow keys move it.`,
    },
    make("line", { class: "stem", y2: LINE - down }),
    make("circle", { class: "grip", r: 18 }),
    dotOf("xy"[k]),
    make(
      "text",
      { x: toLeft ? -14 : 14, y: 5, "text-anchor": toLeft ? "end" : "start" },
      brief(name),
    ),
  );
}

function scale(data, stops, places, layout, width, result) {
  const { toPixels, labels, room = 0 } = layout;
  const isOrdered = data.kind === "ordinal" || data.kind === "interval";
  const stop = ([at, label]) => [
    make("circle", { class: "stop", cx: toPixels(at), cy: LINE, r: isOrdered ? 3 : 7 }),
    make("text", { x: toPixels(at), y: LINE + 25, "text-anchor": "middle" }, label),
    data.kind === "ordinal" &&
      make(
        "text",
        { class: "axis", x: toPixels(at), y: LINE + 43, "text-anchor": "middle" },
        room > 50 ? `rank ${at}` : at,
      ),
  ];
  const line = (style, x1, x2) => make("line", { class: style, x1, x2, y1: LINE, y2: LINE });
  return make(
    "svg",
    { width, height: LINE + 50, role: "group", "aria-label": `The scale of ${data.attribute}` },
    result,
    isOrdered && [line("rail", room / 2, width - room / 2), line("gap", ...places.map(toPixels))],
    labels.map(stop),
    data.marks.map(({ name }, k) =>
      mark(name, k, stops.length ? stops[places[k]] : places[k], toPixels(places[k]), width),
    ),
  );
}

function swapButtons(stops, room) {
  return stops.slice(1).map((stop, k) =>
    make(
      "button",
      {
        class: "swap",
        style: `left:${(k + 1) * room}px`,
        "data-id": `swap${k}`,
        "data-swap": k,
        "aria-label": `Swap ${stops[k]} and ${stop}`,
      },
      "⇄",
    ),
  );
}

// The result if the two values were at these places.
function resultAt({ formula, marks, others }, [x, y]) {
  const rows = others.with(marks[0].row, x).with(marks[1].row, y);
  return resultText(evaluate(formula, { x, y, rows }));
}

// `root.moving` is the value in the hand: which of the two it is, and where it is now.
export default component(({ root, data, send, pending }) => {
  const figure = root.querySelector("figure");
  const resting = () => withChanges(data, pending());

  const draw = () => {
    const { stops, places } = resting();
    if (root.moving?.column !== data.column) root.moving = null;
    if (root.moving) places[root.moving.k] = root.moving.at;
    else root.layout = layOut({ ...data, stops }, figure.clientWidth);
    if (root.moving && data.marks[0].row === data.marks[1].row) places.fill(root.moving.at);
    const { room } = root.layout;
    const isMoved = places.some((place, k) => place !== data.marks[k].at);
    const live = isMoved && data.text ? resultAt(data, places) : undefined;
    followInResult(live);
    const result = readout(figure.clientWidth, emOf(root), data.symbol, live ?? data.text);
    show(
      root,
      scale(data, stops, places, root.layout, figure.clientWidth, result),
      ...(data.kind === "ordinal" && room > 50 ? swapButtons(stops, room) : []),
      caption(CAPTIONS[data.kind], "You can drag either value."),
    );
  };

  const moveTo = (id, at) => {
    root.moving = { k: Number(id), at, column: data.column };
    draw();
  };
  const putDown = () => {
    root.moving = null;
    draw();
  };
  const drop = () => {
    if (root.moving) {
      const { k, at } = root.moving;
      const { stops } = resting();
      const value = stops.length ? stops[Math.min(at, stops.length - 1)] : at;
      send({ column: data.column, row: data.marks[k].row, value });
    }
    putDown();
  };

  draggable(root, ".point", {
    move: (id, event) => moveTo(id, root.layout.fromPixels(pixelsOf(root, event)[0])),
    drop,
    cancel: putDown,
  });
  nudgeable(root, ".point", {
    nudge: (id, across, up) =>
      moveTo(id, root.layout.nudged(root.moving?.at ?? resting().places[id], across + up)),
    drop,
  });
  figure.onclick = ({ target }) => {
    if (!target.matches(".swap")) return;
    send({ column: data.column, swap: Number(target.dataset.swap) });
    draw();
  };
  return whenSizedAndFollowing(root, draw);
});
