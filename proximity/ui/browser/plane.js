// Points in a plane, with the ball around x. Python sends the ball's outline; this moves and scales it.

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
function fitView(data, width, height) {
  const places = data.points.map((point) => point.at);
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

export default component(({ root, data, send }) => {
  const draw = (width) => {
    const below = innerHeight - root.host.getBoundingClientRect().top - (data.sliced ? 205 : 60);
    const height = presenting() ? Math.max(below, 220) : Math.min(width, data.sliced ? 280 : 380);
    const inner = [width - MARGIN.left - MARGIN.right, height - MARGIN.top - MARGIN.bottom];
    // The view holds still while the picture itself is what changes the data.
    const sent = JSON.stringify(data.points.map((point) => point.at));
    const holds = root.dragged?.includes(sent) && root.setting === `${inner} ${data.setting}`;
    if (!holds) Object.assign(root, { view: fitView(data, ...inner), dragged: [sent] });
    root.setting = `${inner} ${data.setting}`;
    const { unit, middle } = root.view;
    const centre = [MARGIN.left + inner[0] / 2, MARGIN.top + inner[1] / 2];
    const toPixels = ([x, y]) => [
      centre[0] + (x - middle[0]) / unit,
      centre[1] - (y - middle[1]) / unit,
    ];
    const limits = [0, 1].map((k) => [
      middle[k] - (unit * inner[k]) / 2,
      middle[k] + (unit * inner[k]) / 2,
    ]);
    const [step, labelStep] = [roundStep(14 * unit), roundStep(42 * unit)];
    const places = data.points.map((point) => [...point.at]);

    const grid = [
      ...ticks(...limits[0], labelStep).map((value) => {
        const [x] = toPixels([value, 0]);
        return [
          make("line", { x1: x, x2: x, y1: MARGIN.top, y2: height - MARGIN.bottom }),
          make("text", { x, y: height - 21, "text-anchor": "middle" }, numeral(value)),
        ];
      }),
      ...ticks(...limits[1], labelStep).map((value) => {
        const [, y] = toPixels([0, value]);
        return [
          make("line", { x1: MARGIN.left, x2: width - MARGIN.right, y1: y, y2: y }),
          make("text", { x: MARGIN.left - 5, y: y + 4, "text-anchor": "end" }, numeral(value)),
        ];
      }),
    ];
    const balls = data.balls.map((_, k) => make("polygon", { class: k ? "contrast" : "ball" }));
    const direct = make("polyline", { class: "direct" });
    const detour = make("polyline", { class: "detour" });
    const path = (list) => list.map((p) => toPixels(p).map((v) => clamp(v, -1e5, 1e5))).join(" ");

    const place = () => {
      const [x, y] = [places[data.x], places[data.y]];
      balls.forEach((ball, k) => set(ball, { points: path(ballAround(data.balls[k], x, y)) }));
      set(direct, { points: path([x, y]) });
      if (data.detour !== null) set(detour, { points: path([x, places[data.detour], y]) });
      marks.forEach((mark, k) => set(mark, { transform: `translate(${toPixels(places[k])})` }));
    };

    const marks = data.points.map(({ name, at }, row) => {
      const role = row === data.x ? "x" : row === data.y ? "y" : "other";
      const nearest = data.nearest.includes(row) && data.detour === null;
      const mark = make(
        "g",
        {
          class: `point ${role}`,
          tabindex: 0,
          role: "button",
          "data-id": row,
          "aria-label": `${name}${nearest ? " nearest" : ""}, at ${at.map(numeral).join(", ")}. Arrow keys move it, and Enter compares it.`,
        },
        make("circle", { class: "grip", r: 22 }),
        nearest && make("circle", { class: "nearest", r: 14 }),
        role === "y"
          ? make("rect", { class: "dot", x: -7, y: -7, width: 14, height: 14, rx: 2 })
          : make("circle", { class: "dot", r: role === "x" ? 8 : 6 }),
        make("text", { y: -18, "text-anchor": "middle" }, `${brief(name)} `),
        nearest && make("text", { class: "tag", y: 28, "text-anchor": "middle" }, "nearest"),
      );
      const moveTo = (target) => {
        if (data.fixed) return;
        for (const k of data.flat ? [0] : [0, 1]) {
          const wanted = clamp(target[k], limits[k][0] + step / 2, limits[k][1] - step / 2);
          places[row][k] = Math.abs(wanted - at[k]) < step / 2 ? at[k] : snap(wanted, step);
        }
        place();
      };
      const report = () => {
        const moved = places[row].map((value, k) => (value === at[k] && !mark.sent ? null : value));
        root.dragged = [...root.dragged.slice(-3), JSON.stringify(places)];
        mark.sent = moved.some((value) => value !== null);
        if (mark.sent) send({ row, at: data.flat ? [moved[0], null] : moved });
      };
      const choose = () => row !== data.x && row !== data.y && send({ row });
      draggable(
        mark,
        (x, y) => moveTo([middle[0] + (x - centre[0]) * unit, middle[1] - (y - centre[1]) * unit]),
        (moved) => (moved ? report() : choose()),
      );
      nudgeable(
        mark,
        (dx, dy) => moveTo([places[row][0] + dx * step, places[row][1] + dy * step]),
        report,
      );
      mark.addEventListener("keydown", (event) => event.key === "Enter" && choose());
      return mark;
    });

    place();
    const frame = { x: MARGIN.left, y: MARGIN.top, width: inner[0], height: inner[1] };
    const svg = make(
      "svg",
      {
        width,
        height,
        role: "group",
        "aria-label": `The objects plotted by ${data.axes.join(" and ")}`,
      },
      make("g", { class: "grid", "aria-hidden": true }, grid),
      make(
        "text",
        { class: "axis", x: width - MARGIN.right, y: height - 4, "text-anchor": "end" },
        `${brief(data.axes[0], 30)} →`,
      ),
      !data.flat && make("text", { class: "axis", x: 0, y: 13 }, `↑ ${brief(data.axes[1], 30)}`),
      make("svg", { ...frame, viewBox: Object.values(frame).join(" ") }, balls, direct, detour),
      marks,
    );
    const caption = make(
      "figcaption",
      {},
      make("b", {}, data.caption),
      " ",
      make("span", { class: "prose" }, describe(data)),
    );
    show(root, svg, caption, shareBars(data.shares));
  };
  return whenSized(root, data, draw);
});
