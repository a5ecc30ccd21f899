// Two rows of bits to tap. Each attribute is marked by its cell of the 2×2 table.

export default component(({ root, data, send }) => {
  const [x, y] = data.objects;
  const draw = () => {
    const bit = (object, k) =>
      make(
        "button",
        {
          "data-id": `${object === x ? "x" : "y"}${k}`,
          "aria-pressed": Boolean(object.bits[k]),
          "aria-label": `${object.bits[k]}: ${object.name}, ${data.attributes[k]}`,
          onclick: () => {
            object.bits[k] ^= 1;
            // Whole rows go back, so that a quick second tap cannot lose the first.
            send({ rows: [y, x, object].map(({ row, bits }) => [row, bits]) });
            draw();
          },
        },
        object.bits[k],
      );
    const column = (name, k) =>
      make(
        "div",
        {},
        make("small", {}, brief(name, 6)),
        make("div", { class: `pair n${x.bits[k]}${y.bits[k]}` }, bit(x, k), bit(y, k)),
      );
    const twoLines = (style, first, second) =>
      make("div", { class: style }, make("span", {}, first), make("span", {}, second));
    const zeros =
      data.zeros > 0 &&
      make("div", {}, make("small", {}, `× ${data.zeros}`), twoLines("pair n00", "0", "0"));
    const names = make(
      "div",
      {},
      make("small", {}, "\u00a0"),
      twoLines("names", brief(x.name, 7), brief(y.name, 7)),
    );
    const words = {
      n11: "Both",
      n10: `Only ${brief(x.name)}`,
      n01: `Only ${brief(y.name)}`,
      n00: "Neither",
    };
    show(
      root,
      make(
        "div",
        { class: "bits" },
        names,
        make("div", { class: "columns" }, data.attributes.map(column), zeros),
      ),
      countsKey(data.counts, words),
      meters(data.meters),
      make(
        "figcaption",
        { class: "prose" },
        "Each attribute falls in one of four cells. Tap a bit to flip it.",
      ),
    );
  };
  return whenSized(root, data, draw);
});
