// Two rows of bits to tap. Each attribute is marked by its cell of the 2×2 table.

// The two objects' bits, with the taps that the server has not answered yet.
function withTaps(objects, taps) {
  const flips = (row, column) =>
    taps.filter((tap) => tap.row === row && tap.column === column).length;
  return objects.map((object) => ({
    ...object,
    bits: object.bits.map((bit, column) => (bit + flips(object.row, column)) % 2),
  }));
}

export default component(({ root, data, send, pending }) => {
  const draw = () => {
    const [x, y] = withTaps(data.objects, pending());
    const bit = (object, k) =>
      make(
        "button",
        {
          "data-id": `${object === x ? "x" : "y"}${k}`,
          "data-row": object.row,
          "data-column": k,
          "aria-pressed": Boolean(object.bits[k]),
          "aria-label": `${object.bits[k]}: ${object.name}, ${data.attributes[k]}`,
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
    const sharedZero = make("div", { class: "pair n00" }, make("span", {}, 0), make("span", {}, 0));
    const zeros = data.zeros > 0 && make("div", {}, make("small", {}, `× ${data.zeros}`), sharedZero);
    const names = make(
      "div",
      {},
      make("small", {}, "\u00a0"),
      make(
        "div",
        { class: "names" },
        make("span", { class: "of-x" }, brief(x.name, 7)),
        make("span", { class: "of-y" }, brief(y.name, 7)),
      ),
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
      caption("Tap a 0 or a 1 to change it. The pattern of a column shows which count it adds to."),
    );
  };
  root.querySelector("figure").onclick = ({ target }) => {
    if (!target.matches("button")) return;
    send({ row: Number(target.dataset.row), column: Number(target.dataset.column) });
    draw();
  };
  draw();
});
