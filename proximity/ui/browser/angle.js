// Two rows of any length as arrows. Two arrows always lie in one plane, so their angle is true.

export default component(({ root, data }) =>
  whenSized(root, () => {
    const width = root.querySelector("figure").clientWidth;
    const em = emOf(root);
    const [behind, sine] = [Math.max(-data.cosine, 0), Math.sqrt(1 - data.cosine ** 2)];
    const tallest = heightFor(root, 260) - 5 * em;
    const reach = Math.min((width - 4 * em) / (1 + behind), tallest / sine, 340);
    const height = reach * sine + 5 * em;
    const origin = [(width - reach * (1 - behind)) / 2, height - 2 * em];
    const directions = [0, -Math.acos(data.cosine)];
    const ends = directions.map((direction, k) => along(origin, direction, reach * data.lengths[k]));
    const guides = directions.map((direction) => [origin, along(origin, direction, reach)]);
    const labeller = new Labeller({ width, em, frame: { x: 0, y: 0, height } });
    const name = (text, k) => {
      labeller.keepClear(ends[k], 8);
      const outward = k ? UPWARD : -UPWARD;
      return [
        make("g", { class: "xy"[k], transform: `translate(${ends[k]})` }, dotOf("xy"[k])),
        labeller.label(brief(text), ends[k], outward, 10),
      ];
    };
    const names = data.names.map(name);
    const angle = angleBetween(origin, ...ends, data.text ? data.cosine : NaN, labeller, 9);
    show(
      root,
      make(
        "svg",
        { width, height, role: "img", "aria-label": data.description },
        guides.map((points) => make("polyline", { class: "guide", points: points.join(" ") })),
        angle.shapes,
        names,
        angle.labels,
        readout(width, em, "s", data.text),
      ),
      caption(data.caption),
    );
  }),
);
