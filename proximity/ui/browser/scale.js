// Two values on their scale. They can be dragged along it, and ordinal levels can be swapped.

const CAPTIONS = {
  nominal: "Categories have no order, so two values are the same or they are not.",
  asymmetric: "A rare yes/no value is compared as a category.",
  ordinal: "Levels have an order, so the steps between them count. Swap two with ⇄.",
  interval: "Numbers have a unit, so the size of the gap counts.",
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

const LINE = 70; // how far down the picture the scale is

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
  const down = k ? 48 : 16;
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
    k
      ? make("rect", { class: "dot", x: -7, y: -7, width: 14, height: 14, rx: 2 })
      : make("circle", { class: "dot", r: 8 }),
    make(
      "text",
      { x: toLeft ? -14 : 14, y: 5, "text-anchor": toLeft ? "end" : "start" },
      brief(name),
    ),
  );
}

function scale(data, stops, places, layout, width) {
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
    { width, height: 120, role: "group", "aria-label": `The scale of ${data.attribute}` },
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

// `root.moving` is the value in the hand: which of the two it is, and where it is now.
export default component(({ root, data, send, pending }) => {
  const figure = root.querySelector("figure");
  const resting = () => withChanges(data, pending());

  const draw = () => {
    const { stops, places } = resting();
    if (root.moving?.column !== data.column) root.moving = null;
    if (root.moving) places[root.moving.k] = root.moving.at;
    else root.layout = layOut({ ...data, stops }, figure.clientWidth);
    const { room } = root.layout;
    show(
      root,
      scale(data, stops, places, root.layout, figure.clientWidth),
      ...(data.kind === "ordinal" && room > 50 ? swapButtons(stops, room) : []),
      make("figcaption", { class: "prose" }, `${CAPTIONS[data.kind]} Drag either value.`),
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
  return whenSized(root, draw);
});
