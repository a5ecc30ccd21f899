// For each index, a histogram of where it lands over many shuffles, and where the real y is.

function histogram(root, data, { title, bins, actual }, k) {
  const width = root.querySelector("figure").clientWidth;
  const height = 7.2 * emOf(root);
  const most = Math.max(1, ...bins.map(([, count]) => count));
  const plot = plotOf(root, width, height, [data.limits, [0, most]]);
  plot.up = [];
  const bar = ([middle, count]) => {
    const [x, y] = plot.toPixels([middle - data.binWidth / 2, count]);
    const [right, bottom] = plot.toPixels([middle + data.binWidth / 2, 0]);
    const tall = Math.max(bottom - y, 1);
    return make("rect", { x, y: bottom - tall, width: right - x - 1, height: tall });
  };
  const marker = ({ value, text }) => {
    const [x, y] = plot.toPixels([value, most]);
    const label = { class: "axis", x: Math.min(x, width - 2.9 * plot.em), y: y - 5 };
    return [
      make("line", { class: "contrast", x1: x, x2: x, y1: y, y2: y + plot.frame.height }),
      make("text", { ...label, "text-anchor": "middle" }, text),
    ];
  };
  return make(
    "div",
    { class: "histogram" },
    make("b", {}, title),
    make(
      "svg",
      { width, height: height - plot.em, role: "img", "aria-label": `A histogram. ${title}` },
      gridLines(plot),
      make("g", { class: `spot hue${k}` }, bins.map(bar)),
      actual && marker(actual),
    ),
  );
}

export default component(({ root, data }) =>
  whenSized(root, () => {
    const histograms = data.indices.map((index, k) => histogram(root, data, index, k));
    show(root, ...histograms, caption(data.caption));
  }),
);
