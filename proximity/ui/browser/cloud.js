// A cloud of points that has a given Σ, with its ellipse and Σ itself.

function sigma({ matrix, correlation }) {
  const entries = matrix.flat().map((entry) => make("span", {}, entry));
  const spoken = `The matrix has the rows ${matrix.map((row) => row.join(", ")).join(", and ")}`;
  return make(
    "div",
    { class: "sigma" },
    make("span", {}, "Σ ="),
    make("span", { class: "entries", role: "img", "aria-label": spoken }, entries),
    make("span", {}, "correlation ", make("b", {}, correlation)),
  );
}

export default component(({ root, data }) =>
  whenSized(root, () => {
    const width = root.querySelector("figure").clientWidth;
    const height = heightFor(root, Math.min(0.85 * width, 320), 430);
    const frame = frameWithin(root, width, height);
    const unit = 2 * Math.max(data.reach[0] / frame.width, data.reach[1] / frame.height);
    const plot = evenPlotOf(root, width, height, { middle: [0, 0], unit });
    const dot = (point) => {
      const [cx, cy] = plot.toPixels(point);
      return make("circle", { cx, cy, r: 2.5 });
    };
    show(
      root,
      make(
        "svg",
        { width, height, role: "img", "aria-label": data.description },
        gridLines(plot),
        axisTitles(plot, ...data.axes),
        make("polygon", { class: "ball", points: pathOf(plot, data.ellipse) }),
        make("g", { class: "cloud gliding" }, data.dots.map(dot)),
      ),
      sigma(data),
      caption(data.caption),
    );
  }),
);
