// Arrow keys and a presenter's clicker, which sends Page Up and Page Down.

const STEPS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
const USES_ARROWS =
  "input:not([type=checkbox], [role=combobox]), textarea, [role=slider], [role=radio]";

export default component(({ root, send, finishTyping }) => {
  const listen = (event) => {
    const belongsToControl =
      event.key.startsWith("Arrow") &&
      event.composedPath().some((each) => each.matches?.(`${USES_ARROWS}, [data-id]`));
    if (!(event.key in STEPS) || belongsToControl) return;
    event.preventDefault();
    event.stopPropagation();
    finishTyping();
    send(STEPS[event.key]);
  };
  root.stop?.();
  addEventListener("keydown", listen, true);
  root.stop = () => removeEventListener("keydown", listen, true);
  return () => root.stop();
});
