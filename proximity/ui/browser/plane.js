// Points in a plane, with the ball around x, and an overlay that shows the measure at work.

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

// In spans of the points. That of λ = ½, through a point on the diagonal, is 8.
const LARGEST_BALL = 8.5;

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
  for (const sign of data.cloud ? [-1, 1] : []) {
    ball.push(centre.map((value, k) => value + 0.88 * sign * data.cloud.reach[k]));
  }
  const part = Math.min(1, (LARGEST_BALL * size(places)) / size([...places, ...ball])) || 0;
  const shown = [
    ...places,
    ...(data.overlay === "rays" ? [[0, 0]] : []),
    ...ball.map((point) => point.map((v, k) => centre[k] + part * (v - centre[k]))),
  ];
  const needed = Math.max(1.12 * size(shown), 1.35 * size(places));
  const unit = needed || Math.max(10, ...places[0].map(Math.abs)) / height;
  return { unit, middle: [0, 1].map((k) => range(shown, k)[0] + span(shown, k) / 2) };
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

function layOut(root, data, places) {
  const width = root.querySelector("figure").clientWidth;
  const height = heightFor(root, data.flat ? 170 : Math.min(width, 380), Infinity);
  const frame = frameWithin(root, width, height);
  // The view holds still while the picture itself is what changes the data.
  const setting = `${width} ${height} ${data.setting}`;
  const isSame = root.setting === setting && root.placed === String(places);
  if (!isSame && !root.moving) {
    const view = fitView(data, places, frame.width, frame.height);
    Object.assign(root, { view, setting, placed: String(places) });
  }
  const plot = evenPlotOf(root, width, height, root.view);
  const roomyStep = roundStep(18 * root.view.unit);
  const step = roomyStep === 2 ? 1 : roomyStep; // on a small plot, odd numbers stay within reach
  return { ...plot, up: data.flat ? [] : plot.up, step };
}

// What follows from the points while one is in the hand, and the server has yet to hear of it.
function followed(data, places) {
  const rows = data.flat ? places.map(([across]) => [across]) : places;
  const between = (x, y) => evaluate(data.formula, { x, y, rows });
  const values = rows.map((row) => between(rows[data.x], row));
  const sign = data.symbol === "s" ? -1 : 1;
  const others = values.map((value, row) => (row === data.x ? NaN : sign * value));
  const least = Math.min(...others.filter(Number.isFinite));
  const nearest = [...others.keys()].filter((row) => difference(others[row], least) === 0);
  // A ball changes its shape if the measure learns from the points.
  const reshaped = (point) => point.map((value) => value / between([0, 0], point));
  let { balls } = data;
  if (data.learns && balls.length) {
    const outline = balls[0].map(reshaped);
    balls = outline.flat().every(Number.isFinite) ? [outline, ...balls.slice(1)] : [];
  }
  return {
    value: values[data.y],
    text: resultText(values[data.y]),
    nearest: places.length > 2 ? nearest : [],
    detour: null,
    cloud: data.learns ? null : data.cloud,
    balls,
  };
}

const roleOf = (data, row) => ({ [data.y]: "y", [data.x]: "x" })[row] ?? "other";

function mark(data, row, at, pixels) {
  const isNearest = data.nearest.includes(row) && data.detour === null;
  const name = `${data.points[row].name}${isNearest ? " nearest" : ""}`;
  const keys = data.fixed ? "Enter compares it." : "Arrow keys move it, and Enter compares it.";
  return make(
    "g",
    {
      class: `point ${roleOf(data, row)} ${data.fixed ? "fixed" : ""}`,
      transform: `translate(${pixels})`,
      tabindex: 0,
      role: "button",
      "data-id": row,
      "aria-label": `${name}, at ${at.map(numeral).join(", ")}. ${keys}`,
    },
    make("circle", { class: "grip", r: 22 }),
    dotOf(roleOf(data, row)),
    isNearest && make("circle", { class: "nearest", r: 13 }),
  );
}

// Each name goes on the far side of its point from the others. Those of x and y choose first.
function names(data, pixels, labeller, rows) {
  return rows.map((row) => {
    const from = row === data.x ? pixels[data.y] : pixels[data.x];
    const isApart = lengthBetween(from, pixels[row]) > 1 && data.overlay !== "rays";
    const outward = isApart && !data.flat ? directionFrom(from, pixels[row]) : UPWARD;
    const gap = data.nearest.includes(row) ? 13 : 9;
    return labeller.label(brief(data.points[row].name), pixels[row], outward, gap);
  });
}

function cloudAround(plot, centre, { dots }, style) {
  const dot = (offset) => {
    const [cx, cy] = plot.toPixels(offset.map((value, k) => centre[k] + value));
    return make("circle", { cx: cx.toFixed(1), cy: cy.toFixed(1), r: 2 });
  };
  return make("g", { class: `cloud ${style}`, "data-id": "cloud" }, dots.map(dot));
}

function drawPlane(data, places, plot, isSettled) {
  const { width, height, em } = plot;
  const [x, y] = [places[data.x], places[data.y]];
  const pixels = places.map(plot.toPixels);
  const labeller = new Labeller(plot);
  pixels.forEach((point, row) => labeller.keepClear(point, data.nearest.includes(row) ? 12 : 8));
  const pair = [...new Set([data.x, data.y])];
  for (const row of data.overlay === "rays" ? pair : []) {
    labeller.keepLineClear(plot.toPixels([0, 0]), pixels[row]);
  }
  const pairNames = names(data, pixels, labeller, pair);
  const length = data.lineIsResult && data.text;
  const overlay = OVERLAYS[data.overlay]({ plot, labeller, x, y, places, length, value: data.value });
  const others = [...places.keys()].filter((row) => !pair.includes(row));
  const ball = (outline, k) =>
    make("polygon", {
      class: k ? "contrast" : "ball",
      points: pathOf(plot, ballAround(outline, x, y)),
    });
  return make(
    "svg",
    {
      width,
      height,
      role: "group",
      "aria-label": `The objects plotted by ${data.axes.filter(Boolean).join(" and ")}`,
    },
    gridLines(plot),
    axisTitles(plot, ...data.axes),
    readout(width, em, data.symbol, data.text),
    clipped(
      plot,
      data.balls.map(ball),
      data.cloud && cloudAround(plot, x, data.cloud, isSettled ? "gliding" : ""),
      overlay.shapes,
      data.detour !== null && lineThrough(plot, "contrast", x, y),
      data.detour !== null && lineThrough(plot, "detour", x, places[data.detour], y),
    ),
    make("g", { "data-id": "labels" }, pairNames, overlay.labels, names(data, pixels, labeller, others)),
    places.map((at, row) => mark(data, row, at, pixels[row])),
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
    const isSettled = String(places) === String(data.points.map((point) => point.at));
    const isFollowing = !isSettled && data.formula !== null;
    const now = isFollowing ? { ...data, ...followed(data, places) } : data;
    followInResult(isFollowing ? now.text : undefined);
    show(root, drawPlane(now, places, root.layout, isSettled), findingAndCaption(data, isSettled));
  };

  const moveTo = (row, target) => {
    const start = resting()[row];
    if (data.fixed || !start) return;
    const { limits, step } = root.layout;
    const at = start.map((value, k) => {
      const wanted = clamp(target[k], limits[k][0] + step / 2, limits[k][1] - step / 2);
      const stays = Math.abs(wanted - value) < step / 2 || (data.flat && k === 1);
      return stays ? null : Math.max(snap(wanted, step), data.lowest ?? -Infinity);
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
  return whenSizedAndFollowing(root, draw);
});
