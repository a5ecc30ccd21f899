// Prose from the server, with its maths set by the KaTeX that sets the working.
// The server has escaped all text in it, and left each formula as <span data-latex>.

// The page's style sheets do not reach into a component, so their rules for maths are copied.
function mathsStyle() {
  const rules = [...document.styleSheets]
    .filter((sheet) => !sheet.href || sheet.href.startsWith(location.origin))
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule.selectorText?.includes(".katex"));
  const style = new CSSStyleSheet();
  style.replaceSync(rules.map((rule) => rule.cssText).join("\n"));
  return style;
}

// Streamlit's KaTeX comes as a rehype plug-in, which replaces each formula in a tree of nodes.
async function loadKatex(root, script) {
  root.adoptedStyleSheets = [mathsStyle()];
  const plugIn = await import(new URL(script, location).href);
  window.proximityKatex ??= { setMaths: plugIn.default(), formulas: new Map() };
}

const NAMESPACES = {
  span: "http://www.w3.org/1999/xhtml",
  svg: "http://www.w3.org/2000/svg",
  math: "http://www.w3.org/1998/Math/MathML",
};
const ATTRIBUTES = { className: "class", ariaHidden: "aria-hidden" };

function elementOf(node, around) {
  if (node.type === "text") return document.createTextNode(node.value);
  const namespace = NAMESPACES[node.tagName] ?? around;
  const element = document.createElementNS(namespace, node.tagName);
  for (const [name, value] of Object.entries(node.properties)) {
    element.setAttribute(ATTRIBUTES[name] ?? name, [value].flat().join(" "));
  }
  element.append(...node.children.map((child) => elementOf(child, namespace)));
  return element;
}

// A problem is redrawn at each keystroke, so each formula is set only once.
function formula(latex, isDisplayed) {
  if (!window.proximityKatex) return latex;
  const { setMaths, formulas } = window.proximityKatex;
  const kind = isDisplayed ? "math-display" : "math-inline";
  if (!formulas.has(kind + latex)) {
    const children = [{ type: "text", value: latex }];
    const code = { type: "element", tagName: "code", properties: { className: [kind] }, children };
    const tree = { type: "root", children: [code] };
    setMaths(tree, { message: console.warn });
    formulas.set(kind + latex, elementOf(tree.children[0]));
  }
  return formulas.get(kind + latex).cloneNode(true);
}

function prose(html) {
  const holder = make("div");
  holder.innerHTML = html;
  for (const span of holder.querySelectorAll("[data-latex]")) {
    span.append(formula(span.dataset.latex, "display" in span.dataset));
  }
  return [...holder.childNodes];
}
