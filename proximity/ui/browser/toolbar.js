// Small buttons side by side. An intent is the label of the one that was pressed.

export default component(({ root, data, send }) => {
  const button = ({ label, isEnabled, isOn }) =>
    make(
      "button",
      { "data-id": label, class: isOn ? "on" : undefined, disabled: isEnabled ? undefined : "" },
      label,
    );
  show(root, ...data.tools.map(button));
  root.querySelector("figure").onclick = ({ target }) => {
    if (target.matches("button")) send(target.dataset.id);
  };
});
