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

export default component(({ root, data, send }) => {
  return whenSized(root, data, (width) => {
    const { toPixels, fromPixels, nudged, labels, room } = layOut(data, width);
    const [line, ordered] = [70, data.kind === "ordinal" || data.kind === "interval"];
    const places = data.marks.map((mark) => mark.at);
    const gap = make("line", { class: "gap", y1: line, y2: line });
    const place = () => {
      set(gap, { x1: toPixels(places[0]), x2: toPixels(places[1]) });
      marks.forEach((mark, k) =>
        set(mark, { transform: `translate(${toPixels(places[k])}, ${k ? 48 : 16})` }),
      );
    };
    const marks = data.marks.map(({ name, row }, k) => {
      const value = () => (data.stops.length ? data.stops[places[k]] : places[k]);
      const toLeft = toPixels(places[k]) > width / 2;
      const mark = make(
        "g",
        {
          class: `point ${"xy"[k]}`,
          tabindex: 0,
          role: "button",
          "data-id": k,
          "aria-label": `${name}: ${value()}. Arrow keys move it.`,
        },
        make("line", { class: "stem", y2: line - (k ? 48 : 16) }),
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
      const moveTo = (target) => ((places[k] = target), place());
      const report = () => send({ row, value: value() });
      draggable(
        mark,
        (x) => moveTo(fromPixels(x)),
        (moved) => moved && report(),
      );
      nudgeable(mark, (dx, dy) => moveTo(nudged(places[k], dx + dy)), report);
      return mark;
    });
    place();
    const stops = labels.map(([at, label]) => [
      make("circle", { class: "stop", cx: toPixels(at), cy: line, r: ordered ? 3 : 7 }),
      make("text", { x: toPixels(at), y: line + 25, "text-anchor": "middle" }, label),
      data.kind === "ordinal" &&
        make(
          "text",
          { class: "axis", x: toPixels(at), y: line + 43, "text-anchor": "middle" },
          room > 50 ? `rank ${at}` : at,
        ),
    ]);
    const swap = (stop, k) =>
      make(
        "button",
        {
          class: "swap",
          style: `left:${(k + 1) * room}px`,
          "data-id": `swap${k}`,
          "aria-label": `Swap ${data.stops[k]} and ${stop}`,
          onclick: () => send({ swap: k }),
        },
        "⇄",
      );
    const svg = make(
      "svg",
      { width, height: 120, role: "group", "aria-label": `The scale of ${data.attribute}` },
      ordered && [
        make("line", {
          class: "rail",
          x1: room ? room / 2 : 0,
          x2: width - (room ?? 0) / 2,
          y1: line,
          y2: line,
        }),
        gap,
      ],
      stops,
      marks,
    );
    const swaps = data.kind === "ordinal" && room > 50 ? data.stops.slice(1).map(swap) : [];
    show(
      root,
      svg,
      ...swaps,
      make("figcaption", { class: "prose" }, `${CAPTIONS[data.kind]} Drag either value.`),
    );
  });
});
