// Shared by the pictures: building elements, keeping the focus, and round numbers.
// Text only ever goes in as text nodes, so a name cannot become markup.

const SVG_TAGS = new Set(["svg", "g", "line", "circle", "polygon", "polyline", "rect", "text"]);

function make(tag, attributes = {}, ...children) {
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  set(element, attributes);
  element.append(...children.flat(2).filter((child) => child || child === 0));
  return element;
}

function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value !== undefined) element.setAttribute(name, value);
  }
}

// Replace the picture. Whatever had the focus gets it back, found by its data-id.
function show(root, ...children) {
  const figure = root.querySelector("figure");
  const focused = root.activeElement?.dataset.id;
  figure.replaceChildren(...children.filter(Boolean));
  if (focused) figure.querySelector(`[data-id="${focused}"]`)?.focus({ preventScroll: true });
}

// Draw now and whenever the width changes. Returns the clean-up that Streamlit calls.
function whenSized(root, data, draw) {
  const figure = root.querySelector("figure");
  // Streamlit also calls with data that has not changed, which must not undo a drag.
  let width = root.drawn === JSON.stringify(data) ? figure.clientWidth : 0;
  root.drawn = JSON.stringify(data);
  const fit = () => {
    if (figure.clientWidth && figure.clientWidth !== width) draw((width = figure.clientWidth));
  };
  root.observer?.disconnect();
  root.observer = new ResizeObserver(fit);
  root.observer.observe(figure);
  fit();
  return () => root.observer.disconnect();
}

// Follow a pointer from press to release. `move` gets pixels within the SVG.
function draggable(element, move, release) {
  element.onpointerdown = (press) => {
    element.setPointerCapture(press.pointerId);
    let moved = false;
    element.onpointermove = (event) => {
      moved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > 4;
      const box = (element.ownerSVGElement ?? element).getBoundingClientRect();
      if (moved) move(event.clientX - box.left, event.clientY - box.top, event);
    };
    element.onpointerup = element.onpointercancel = (event) => {
      element.onpointermove = element.onpointerup = element.onpointercancel = null;
      release(moved, event);
    };
  };
}

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

// Arrow keys move while held, and report when let go, as a drag does.
function nudgeable(element, nudge, release) {
  element.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    event.stopPropagation();
    nudge(...ARROWS[event.key]);
    element.onkeyup = element.onblur = () => {
      element.onkeyup = element.onblur = null;
      release();
    };
  };
}

const presenting = () => Boolean(document.querySelector(".st-key-present-stage"));

function roundStep(rough) {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * [1, 2, 5, 10].find((factor) => factor * power >= rough * 0.999);
}

const snap = (value, step) => Number((Math.round(value / step) * step).toPrecision(14));
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const brief = (name, most = 12) =>
  [...name].length > most ? [...name].slice(0, most - 1).join("") + "…" : name;

function numeral(value) {
  const extreme = value && Math.abs(Math.log10(Math.abs(value))) >= 6;
  return (
    extreme ? Number(value.toPrecision(4)).toExponential() : String(Number(value.toPrecision(6)))
  ).replace("-", "−");
}

function ticks(low, high, step) {
  const count = Math.min(Math.floor(high / step) - Math.ceil(low / step) + 1, 60);
  return Array.from({ length: count || 0 }, (_, k) =>
    snap((Math.ceil(low / step) + k) * step, step),
  );
}

function meters(list) {
  const row = ({ title, text, fill }) => [
    make("span", {}, title),
    make("span", { class: "track" }, make("span", { style: `width:${100 * clamp(fill, 0, 1)}%` })),
    make("b", {}, text),
  ];
  return list.length > 0 && make("div", { class: "meters" }, list.map(row));
}

// The 2×2 table as a key to the four colours and patterns.
function countsKey(counts, words) {
  const entry = ([cell, count]) =>
    make(
      "span",
      {},
      make("i", { class: cell }),
      make(
        "span",
        {},
        words[cell],
        " ",
        make("b", {}, "n", make("sub", {}, cell.slice(1)), ` = ${count}`),
      ),
    );
  return make("div", { class: "key" }, Object.entries(counts).map(entry));
}
