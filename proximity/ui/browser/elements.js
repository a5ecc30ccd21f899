// Building elements, and redrawing them in place.
// Text only ever goes in as text nodes, so a name cannot become markup.

const SVG_TAGS = new Set(["svg", "g", "line", "circle", "polygon", "polyline", "rect", "text"]);

// A child that is false, null or undefined is left out, and so is an undefined attribute.
function make(tag, attributes = {}, ...children) {
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children.flat(2).filter((child) => child || child === 0));
  return element;
}

const sameThing = (old, fresh) =>
  old.nodeName === fresh.nodeName && old.dataset?.id === fresh.dataset?.id;

function update(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  updateChildren(old, [...fresh.childNodes]);
}

function updateChildren(parent, children) {
  const unused = [...parent.childNodes];
  const matches = children.map((fresh) => {
    const position = unused.findIndex((old) => sameThing(old, fresh));
    return position < 0 ? undefined : unused.splice(position, 1)[0];
  });
  unused.forEach((old) => old.remove());
  children.forEach((fresh, k) => {
    const node = matches[k] ?? fresh;
    if (parent.childNodes[k] !== node) parent.insertBefore(node, parent.childNodes[k] ?? null);
    if (node !== fresh) update(node, fresh);
  });
}

// Make the figure look like `children`. An element that stays is the same node, so a redraw
// between press and release loses nothing. One that moves is found by its data-id, and keeps the
// focus. Since elements are reused, they have no listeners: the figure listens for them.
function show(root, ...children) {
  const figure = root.querySelector("figure");
  const focused = root.activeElement?.dataset.id;
  updateChildren(figure, children.filter(Boolean));
  if (focused && root.activeElement?.dataset.id !== focused) {
    figure.querySelector(`[data-id="${focused}"]`)?.focus({ preventScroll: true });
  }
}

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
