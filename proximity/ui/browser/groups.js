// Two clusterings as boxes of objects that can be moved, and a triangle with a square for each pair.

const WORDS = { n11: "Together in both", n10: "Only in x", n01: "Only in y", n00: "Apart in both" };

function triangle({ paired, pairs }) {
  const label = (name) => make("small", {}, brief(name, 2).replace("…", ""));
  const square = (i) => (cell, j) =>
    make("i", { class: cell, title: `${paired[j]} and ${paired[i]}: ${WORDS[cell]}` });
  const rows = pairs.map(
    (cells, i) => i > 0 && make("div", {}, label(paired[i]), cells.map(square(i))),
  );
  const size = clamp(Math.floor((presenting() ? 130 : 190) / paired.length), 10, 26);
  return (
    paired.length > 1 &&
    (paired.length <= 12 || !presenting()) &&
    make(
      "div",
      {
        class: "triangle",
        style: `--square:${size}px`,
        role: "img",
        "aria-label": "A square for each pair, marked by whether the clusterings agree on it",
      },
      rows,
      make("div", {}, label(""), paired.slice(0, -1).map(label)),
    )
  );
}

export default component(({ root, data, send }) => {
  let held = null; // the object that was tapped, and waits for a cluster

  const drawSide = (side, s) => {
    const labels = [...new Set(side.labels)].sort((a, b) =>
      a.localeCompare(b, "en", { numeric: true }),
    );
    const targets = [...labels, side.fresh];
    const move = (k, label) => {
      held = null;
      if (label !== undefined && label !== side.labels[k]) {
        side.labels[k] = label;
        send({ row: data.objects[k].row, column: side.column, label });
      }
      draw();
    };
    const chip = ({ name }, k) => {
      const chosen = held?.s === s && held.k === k;
      const element = make(
        "button",
        {
          class: "chip",
          "data-id": `${s}-${k}`,
          "aria-pressed": chosen,
          "aria-label": `${name}, in cluster ${side.labels[k]} of ${side.title}. Arrow keys move it.`,
        },
        brief(name, 8),
      );
      let start;
      const follow = (_x, _y, { clientX, clientY }) => {
        start ??= element.getBoundingClientRect();
        element.style.translate = `${clientX - start.left - start.width / 2}px ${clientY - start.top - start.height / 2}px`;
      };
      draggable(element, follow, (moved, { clientX, clientY }) => {
        const box = root
          .elementsFromPoint(clientX, clientY)
          .find((each) => each.side === side && !each.contains(element));
        if (moved || (held?.s === s && side.labels[held.k] !== side.labels[k]))
          return move(moved ? k : held.k, moved ? box?.label : side.labels[k]);
        held = chosen ? null : { s, k };
        draw();
      });
      let position = targets.indexOf(side.labels[k]);
      nudgeable(
        element,
        (dx, dy) => (position = clamp(position + dx - dy, 0, labels.length)),
        () => move(k, targets[position]),
      );
      return element;
    };
    const box = (label) => {
      const fresh = label === side.fresh;
      const element = make(
        "div",
        {
          class: `cluster${fresh ? " fresh" : ""}`,
          onclick: ({ target }) => held?.s === s && !target.matches(".chip") && move(held.k, label),
        },
        make("small", {}, fresh ? "new" : brief(label, 8)),
        data.objects.map((object, k) => side.labels[k] === label && chip(object, k)),
      );
      return Object.assign(element, { side, label });
    };
    return make(
      "div",
      { class: "side" },
      make("b", {}, brief(side.title, 30)),
      make("div", {}, targets.map(box)),
    );
  };

  const draw = () =>
    show(
      root,
      ...data.sides.map(drawSide),
      make("div", { class: "pairs" }, triangle(data), countsKey(data.counts, WORDS)),
      meters(data.meters),
      make(
        "figcaption",
        { class: "prose" },
        "The clusterings agree on a pair that is together in both, or apart in both. ",
        data.sides.length
          ? "Drag an object to another cluster, or tap it and then the cluster."
          : "There are too many objects to draw.",
      ),
    );
  return whenSized(root, data, draw);
});
