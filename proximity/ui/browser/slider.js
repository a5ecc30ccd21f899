// A slider that reports each stop while it is still held, so that the page follows the finger.
// Only one report is on its way at a time: `root.waiting` is the stop that goes next.

export default component(({ root, data, send, pending, startTyping, finishTyping }) => {
  const figure = root.querySelector("figure");
  const draw = () => {
    const title = root.waiting ?? pending().at(-1) ?? data.title;
    const end = (text) => make("small", { "aria-hidden": true }, text);
    const range = { type: "range", min: 0, max: data.titles.length - 1 };
    show(
      root,
      make("div", { "aria-hidden": true }, data.label, " ", make("b", {}, title)),
      end(data.titles[0]),
      make("input", { ...range, "aria-label": data.label, "aria-valuetext": title }),
      end(data.titles.at(-1)),
    );
    if (data.titles.includes(title)) root.querySelector("input").value = data.titles.indexOf(title);
  };
  const report = () => {
    send(root.waiting);
    root.waiting = undefined;
  };
  figure.oninput = ({ target }) => {
    root.waiting = data.titles[target.value];
    startTyping(target, report);
    if (!pending().length) finishTyping();
    draw();
  };
  const letGo = () => root.waiting !== undefined && finishTyping();
  figure.onchange = letGo;
  if (!pending().length) letGo();
  draw();
});
