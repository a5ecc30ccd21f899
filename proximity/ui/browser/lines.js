// Curves on two axes, with a key. A curve may have one labelled dot.

function limitsOf(points, k, slack) {
  const values = points.map((point) => point[k]);
  const [low, high] = [Math.min(0, ...values), Math.max(...values)];
  return [low, high + (slack * (high - low) || (high === low ? 1 : 0))];
}

export default component(({ root, data }) =>
  whenSized(root, () => {
    const width = root.querySelector("figure").clientWidth;
    const height = heightFor(root, data.height);
    const points = data.curves.flatMap((curve) => curve.points);
    const plot = plotOf(root, width, height, [limitsOf(points, 0, 0), limitsOf(points, 1, 0.1)]);
    plot.across = data.ticks ?? plot.across;
    const labeller = new Labeller(plot);
    const style = (k) => `curve hue${k} dash${k}`;
    const dotted = data.curves.filter((curve) => curve.dot);
    dotted.forEach(({ dot }) => labeller.keepClear(plot.toPixels(dot.at), 6));
    const drawn = ({ points, dot }, k) => {
      const line = make("polyline", { class: style(k), points: pathOf(plot, points) });
      if (!dot) return line;
      const [cx, cy] = plot.toPixels(dot.at);
      return [
        line,
        make("circle", { class: `spot hue${k}`, cx, cy, r: 6 }),
        labeller.label(dot.text, [cx, cy], -Math.PI / 4, 6),
      ];
    };
    const entry = ({ name }, k) =>
      make(
        "span",
        {},
        make(
          "svg",
          { width: 28, height: 8, "aria-hidden": true },
          make("line", { class: style(k), x2: 28, y1: 4, y2: 4 }),
        ),
        brief(name, 20),
      );
    show(
      root,
      make("div", { class: "legend" }, data.curves.map(entry)),
      make(
        "svg",
        { width, height, role: "img", "aria-label": data.caption },
        gridLines(plot),
        axisTitles(plot, ...data.axes),
        data.curves.map(drawn),
      ),
      caption(data.caption),
    );
  }),
);
