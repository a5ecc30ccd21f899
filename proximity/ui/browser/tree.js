// A dendrogram on its side, so that the names can be read. A fork is a place and a height.

export default component(({ root, data }) =>
  whenSized(root, () => {
    const width = root.querySelector("figure").clientWidth;
    const em = emOf(root);
    const isLong = data.leaves.length > 20;
    const roomy = presenting() ? 3 : 2;
    const row = (isLong ? 1 : Math.min(roomy, 26 / data.leaves.length)) * em;
    const names = data.leaves.map((name) => brief(name, width < 500 ? 12 : 24));
    const longest = Math.max(...names.map((name) => [...name].length));
    const left = longest * LETTER * em * (isLong ? 0.8 : 1) + 10;
    const frame = { x: left, y: 0, width: width - left - em, height: row * names.length };
    const height = frame.height + 2.3 * em;
    const highest = 1.04 * Math.max(...data.joins.map((join) => join.height)) || 1;
    const plot = {
      frame,
      height,
      em,
      across: roundTicks([0, highest], frame.width, em, true),
      up: [],
      toPixels: ([level, place]) => [left + (frame.width * level) / highest, (place + 0.5) * row],
    };
    const leaf = (name, place) =>
      make("text", { x: left - 6, y: (place + 0.5) * row + 4, "text-anchor": "end" }, name);
    const branch = ({ first, second, height: level }) => {
      const corners = [first, [level, first[1]], [level, second[1]], second];
      return make("polyline", { class: "branch", points: pathOf(plot, corners) });
    };
    show(
      root,
      make(
        "svg",
        { width, height, role: "img", "aria-label": data.description },
        gridLines(plot),
        axisTitles(plot, data.axis),
        make("g", { class: isLong ? "many" : undefined }, names.map(leaf)),
        data.joins.map(branch),
      ),
      caption(data.caption),
    );
  }),
);
