// Two rows of any length as arrows. Two arrows always lie in one plane, so their angle is true.

export default component(({ root, data }) =>
  whenSized(root, () => {
    const width = root.querySelector("figure").clientWidth;
    const em = emOf(root);
    const height = heightFor(root, Math.min(0.62 * width, 260));
    const reach = Math.min(height - 4 * em, width / (data.cosine < 0 ? 2 : 1) - 3 * em);
    const origin = [(width - (data.cosine < 0 ? 0 : reach)) / 2, height - 2.2 * em];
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
        guides.map((points) => make("polyline", { class: "corner", points: points.join(" ") })),
        angle.shapes,
        names,
        angle.labels,
        readout(width, em, "s", data.text),
      ),
      caption(data.caption),
    );
  }),
);
