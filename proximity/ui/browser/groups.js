// Two clusterings as boxes of objects to move, and a triangle with a square for each pair.

const WORDS = { n11: "Together in both", n10: "Only in x", n01: "Only in y", n00: "Apart in both" };
const SQUARES = "Each square is one pair of objects, and its pattern shows which count it adds to.";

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

// The clusterings, with the moves that the server has not answered yet.
function withMoves({ sides, objects }, moves) {
  return sides.map((side) => {
    const lastMove = ({ row }) =>
      moves.findLast((move) => move.row === row && move.column === side.column);
    const labels = objects.map((object, k) => lastMove(object)?.label ?? side.labels[k]);
    const order = [...side.order, ...labels].filter((label) => labels.includes(label));
    let fresh = 1;
    while (labels.includes(String(fresh))) fresh += 1;
    return { ...side, labels, clusters: [...new Set(order)], fresh: String(fresh) };
  });
}

function drawSide(root, objects, side, s) {
  const chip = ({ name }, k) =>
    make(
      "button",
      {
        class: "chip",
        "data-id": `${s}-${k}`,
        "aria-pressed": root.held === `${s}-${k}`,
        "aria-label": `${name}, in cluster ${side.labels[k]} of ${side.title}. Arrow keys move it.`,
      },
      brief(name, 8),
    );
  const box = (label) =>
    make(
      "div",
      {
        class: label === side.fresh ? "cluster fresh" : "cluster",
        "data-id": `cluster-${s}-${encodeURIComponent(label)}`,
        "data-side": s,
        "data-label": label,
      },
      make("small", {}, label === side.fresh ? "new" : brief(label, 8)),
      objects.map((object, k) => side.labels[k] === label && chip(object, k)),
    );
  return make(
    "div",
    { class: "side" },
    make("b", { class: s ? "of-y" : "of-x" }, brief(side.title, 30)),
    make("div", {}, [...side.clusters, side.fresh].map(box)),
  );
}

// Keep the chip that is being dragged under the pointer.
function carry(root) {
  const chip = root.carried && root.querySelector(`[data-id="${root.carried.id}"]`);
  if (!chip) return;
  chip.style.translate = "";
  const home = chip.getBoundingClientRect();
  const across = root.carried.x - home.left - home.width / 2;
  chip.style.translate = `${across}px ${root.carried.y - home.top - home.height / 2}px`;
}

// A chip's id is its side and its object. `root.held` is the one that was tapped, and waits.
export default component(({ root, data, send, pending }) => {
  const sides = () => withMoves(data, pending());
  const partsOf = (id) => id.split("-").map(Number);

  const draw = () => {
    const hint = data.sides.length
      ? "Each box is a cluster. Drag an object to another box, or tap the object and then the box."
      : "There are too many objects to draw one by one.";
    show(
      root,
      ...sides().map((side, s) => drawSide(root, data.objects, side, s)),
      data.counts && make("div", { class: "pairs" }, triangle(data), countsKey(data.counts, WORDS)),
      meters(data.meters),
      caption(data.paired?.length > 1 ? SQUARES : "", hint),
    );
    carry(root);
  };

  const putDown = () => {
    root.held = root.carried = root.aim = null;
    draw();
  };
  const moveTo = (id, label) => {
    const [s, k] = partsOf(id);
    const side = sides()[s];
    if (label !== undefined && side?.labels[k] !== undefined && label !== side.labels[k]) {
      send({ row: data.objects[k].row, column: side.column, label });
    }
    putDown();
  };
  const labelOf = (id) => {
    const [s, k] = partsOf(id);
    return sides()[s]?.labels[k];
  };
  const holdsOnSide = (s) => Boolean(root.held) && partsOf(root.held)[0] === s;
  const tap = (id) => {
    if (holdsOnSide(partsOf(id)[0]) && labelOf(root.held) !== labelOf(id)) {
      return moveTo(root.held, labelOf(id));
    }
    root.held = root.held === id ? null : id;
    draw();
  };

  draggable(root, ".chip", {
    move(id, { clientX, clientY }) {
      root.carried = { id, x: clientX, y: clientY };
      carry(root);
    },
    drop(id, { clientX, clientY }) {
      const onItsSide = `.cluster[data-side="${partsOf(id)[0]}"]`;
      const box = root.elementsFromPoint(clientX, clientY).find((each) => each.matches(onItsSide));
      moveTo(id, box?.dataset.label);
    },
    tap,
    cancel: putDown,
  });
  nudgeable(root, ".chip", {
    nudge(id, across, up) {
      const side = sides()[partsOf(id)[0]];
      const targets = [...side.clusters, side.fresh];
      const position = targets.indexOf(root.aim ?? labelOf(id)) + across - up;
      root.aim = targets[clamp(position, 0, targets.length - 1)];
    },
    drop: (id) => moveTo(id, root.aim),
    tap,
  });
  root.querySelector("figure").onclick = ({ target }) => {
    const box = target.closest(".cluster");
    if (box && !target.matches(".chip") && holdsOnSide(Number(box.dataset.side))) {
      moveTo(root.held, box.dataset.label);
    }
  };
  draw();
});
