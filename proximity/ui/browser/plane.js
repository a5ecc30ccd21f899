// Points in a plane, with the ball around x. Python sends its outline, and this places it.

const MARGIN = { left: 38, right: 8, top: 22, bottom: 36 };

// The factor that makes an outline around the origin pass through a point.
function scaleThrough(outline, [x, y]) {
  let factor = 0;
  outline.forEach(([ax, ay], k) => {
    const [bx, by] = outline[(k + 1) % outline.length];
    const area = ax * by - ay * bx;
    const [s, t] = [(x * by - y * bx) / area, (ax * y - ay * x) / area];
    if (Math.min(s, t) >= -1e-9 * (s + t) && Number.isFinite(s + t))
      factor = Math.max(factor, s + t);
  });
  return factor;
}

function ballAround(outline, centre, through) {
  const factor = scaleThrough(outline, [through[0] - centre[0], through[1] - centre[1]]);
  return outline.map(([x, y]) => [centre[0] + factor * x, centre[1] + factor * y]);
}

// One scale for both axes. It takes in the points, and as much of the ball as does not dwarf them.
function fitView(data, places, width, height) {
  const range = (list, k) => [
    Math.min(...list.map((p) => p[k])),
    Math.max(...list.map((p) => p[k])),
  ];
  const span = (list, k) => range(list, k)[1] - range(list, k)[0];
  const size = (list) => Math.max(span(list, 0) / width, span(list, 1) / height);
  const centre = places[data.x];
  const ball = [...data.balls, ...data.framing].flatMap((outline) =>
    ballAround(outline, centre, places[data.y]),
  );
  const part = Math.min(1, (4.5 * size(places)) / size([...places, ...ball])) || 0;
  const shown = [
    ...places,
    ...ball.map((point) => point.map((v, k) => centre[k] + part * (v - centre[k]))),
  ];
  const unit = 1.28 * size(shown) || Math.max(10, ...places[0].map(Math.abs)) / height;
  return { unit, middle: [0, 1].map((k) => range(shown, k)[0] + span(shown, k) / 2) };
}

function shareBars(shares) {
  const bars = shares.map(({ name, share }) => ({
    title: brief(name, 16),
    text: `${numeral(Math.round(100 * share))}%`,
    fill: share,
  }));
  const largest = bars.length > 6 ? bars.toSorted((a, b) => b.fill - a.fill).slice(0, 6) : bars;
  return (
    bars.length > 0 &&
    make(
      "div",
      { class: "shares" },
      make("small", {}, "Each attribute's share of the sum"),
      meters(largest),
    )
  );
}

function describe(data) {
  const [x, y] = [data.x, data.y].map((k) => brief(data.points[k].name));
  const slice = data.sliced ? "Two attributes are drawn, but distances use them all. " : "";
  const ball = data.balls.length ? `The outline is every place as far from ${x} as ${y} is. ` : "";
  const contrast = data.balls.length > 1 ? "The dashed circle is Euclid's. " : "";
  return (
    slice +
    ball +
    contrast +
    (data.fixed ? "Whitening turns the ellipse into a circle." : "Drag any point.")
  );
}

// Where the points are, with the drags that the server has not answered yet.
function withDrags(data, intents) {
  const places = data.points.map((point) => [...point.at]);
  for (const { row, columns, at } of data.fixed ? [] : intents) {
    if (!at || !places[row] || String(columns) !== String(data.columns)) continue;
    places[row] = places[row].map((value, k) => at[k] ?? value);
  }
  return places;
}

// The sizes of the plot, and the way between its pixels and the data's units.
function layOut(root, data, places) {
  const width = root.querySelector("figure").clientWidth;
  const below = innerHeight - root.host.getBoundingClientRect().top - (data.sliced ? 205 : 60);
  const height = presenting() ? Math.max(below, 220) : Math.min(width, data.sliced ? 280 : 380);
  const inner = [width - MARGIN.left - MARGIN.right, height - MARGIN.top - MARGIN.bottom];
  // The view holds still while the picture itself is what changes the data.
  const setting = `${inner} ${data.setting}`;
  const isSame = root.setting === setting && root.placed === String(places);
  if (!isSame && !root.moving) {
    Object.assign(root, { view: fitView(data, places, ...inner), setting, placed: String(places) });
  }
  const { unit, middle } = root.view;
  const centre = [MARGIN.left + inner[0] / 2, MARGIN.top + inner[1] / 2];
  return {
    width,
    height,
    frame: { x: MARGIN.left, y: MARGIN.top, width: inner[0], height: inner[1] },
    limits: middle.map((mid, k) => [mid - (unit * inner[k]) / 2, mid + (unit * inner[k]) / 2]),
    step: roundStep(14 * unit),
    labelStep: roundStep(42 * unit),
    toPixels: ([x, y]) => [centre[0] + (x - middle[0]) / unit, centre[1] - (y - middle[1]) / unit],
    fromPixels: ([x, y]) => [
      middle[0] + (x - centre[0]) * unit,
      middle[1] - (y - centre[1]) * unit,
    ],
  };
}

function gridLines({ width, height, limits, labelStep, toPixels }) {
  const upright = (value) => {
    const [x] = toPixels([value, 0]);
    return [
      make("line", { x1: x, x2: x, y1: MARGIN.top, y2: height - MARGIN.bottom }),
      make("text", { x, y: height - 21, "text-anchor": "middle" }, numeral(value)),
    ];
  };
  const level = (value) => {
    const [, y] = toPixels([0, value]);
    return [
      make("line", { x1: MARGIN.left, x2: width - MARGIN.right, y1: y, y2: y }),
      make("text", { x: MARGIN.left - 5, y: y + 4, "text-anchor": "end" }, numeral(value)),
    ];
  };
  return make(
    "g",
    { class: "grid", "aria-hidden": true },
    ticks(...limits[0], labelStep).map(upright),
    ticks(...limits[1], labelStep).map(level),
  );
}

function mark(data, row, at, pixels) {
  const { name } = data.points[row];
  const role = { [data.y]: "y", [data.x]: "x" }[row] ?? "other";
  const nearest = data.nearest.includes(row) && data.detour === null;
  const where = `${name}${nearest ? " nearest" : ""}, at ${at.map(numeral).join(", ")}`;
  return make(
    "g",
    {
      class: `point ${role}`,
      transform: `translate(${pixels})`,
      tabindex: 0,
      role: "button",
      "data-id": row,
      "aria-label": `${where}. Arrow keys move it, and Enter compares it.`,
    },
    make("circle", { class: "grip", r: 22 }),
    role === "y"
      ? make("rect", { class: "dot", x: -7, y: -7, width: 14, height: 14, rx: 2 })
      : make("circle", { class: "dot", r: role === "x" ? 8 : 6 }),
    make("text", { y: -18, "text-anchor": "middle" }, `${brief(name)} `),
    nearest && make("circle", { class: "nearest", r: 14 }),
    nearest && make("text", { class: "tag", y: 28, "text-anchor": "middle" }, "nearest"),
  );
}

function plot(data, places, layout) {
  const { width, height, frame, toPixels } = layout;
  const [x, y] = [places[data.x], places[data.y]];
  const path = (list) => list.map((p) => toPixels(p).map((v) => clamp(v, -1e5, 1e5))).join(" ");
  const ball = (outline, k) =>
    make("polygon", { class: k ? "contrast" : "ball", points: path(ballAround(outline, x, y)) });
  return make(
    "svg",
    {
      width,
      height,
      role: "group",
      "aria-label": `The objects plotted by ${data.axes.join(" and ")}`,
    },
    gridLines(layout),
    make(
      "text",
      { class: "axis", x: width - MARGIN.right, y: height - 4, "text-anchor": "end" },
      `${brief(data.axes[0], 30)} →`,
    ),
    !data.flat && make("text", { class: "axis", x: 0, y: 13 }, `↑ ${brief(data.axes[1], 30)}`),
    make(
      "svg",
      { ...frame, viewBox: Object.values(frame).join(" ") },
      data.balls.map(ball),
      make("polyline", { class: "direct", points: path([x, y]) }),
      data.detour !== null &&
        make("polyline", { class: "detour", points: path([x, places[data.detour], y]) }),
    ),
    places.map((at, row) => mark(data, row, at, toPixels(at))),
  );
}

// `root.moving` is the point in the hand: its row, and each coordinate that has moved.
export default component(({ root, data, send, pending }) => {
  const resting = () => withDrags(data, pending());

  const inHand = (row) => resting()[row].map((value, k) => root.moving?.at[k] ?? value);

  const draw = () => {
    const places = resting();
    root.layout = layOut(root, data, places);
    if (places[root.moving?.row]) places[root.moving.row] = inHand(root.moving.row);
    const caption = make(
      "figcaption",
      {},
      make("b", {}, data.caption),
      " ",
      make("span", { class: "prose" }, describe(data)),
    );
    show(root, plot(data, places, root.layout), caption, shareBars(data.shares));
  };

  const moveTo = (row, target) => {
    const start = resting()[row];
    if (data.fixed || !start) return;
    const { limits, step } = root.layout;
    const at = start.map((value, k) => {
      const wanted = clamp(target[k], limits[k][0] + step / 2, limits[k][1] - step / 2);
      const stays = Math.abs(wanted - value) < step / 2 || (data.flat && k === 1);
      return stays ? null : snap(wanted, step);
    });
    root.moving = { row, at };
    draw();
  };
  const putDown = () => {
    root.moving = null;
    draw();
  };
  const drop = () => {
    if (root.moving?.at.some((value) => value !== null)) {
      send({ ...root.moving, columns: data.columns });
      root.placed = String(resting());
    }
    putDown();
  };
  const tap = (id) => send({ row: Number(id) });

  draggable(root, ".point", {
    move: (id, event) => moveTo(Number(id), root.layout.fromPixels(pixelsOf(root, event))),
    drop,
    tap,
    cancel: putDown,
  });
  nudgeable(root, ".point", {
    nudge(id, across, up) {
      const [x, y] = inHand(id);
      moveTo(Number(id), [x + across * root.layout.step, y + up * root.layout.step]);
    },
    drop,
    tap,
  });
  return whenSized(root, draw);
});
