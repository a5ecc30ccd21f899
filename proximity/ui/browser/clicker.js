// Arrow keys and a presenter's clicker, which sends Page Up and Page Down.

const STEPS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
const USES_ARROWS =
  "input:not([type=checkbox], [role=combobox]), textarea, canvas, [role=slider], [role=radio]";

export default function ({ parentElement, data, setTriggerValue }) {
  let shown = data.shown;
  const listen = (event) => {
    const own =
      event.key.startsWith("Arrow") &&
      event.composedPath().some((each) => each.matches?.(`${USES_ARROWS}, [data-id]`));
    if (!(event.key in STEPS) || own) return;
    event.preventDefault();
    event.stopPropagation();
    shown = Math.min(Math.max(shown + STEPS[event.key], 0), data.total);
    setTriggerValue("reveal", { shown });
  };
  parentElement.stop?.();
  addEventListener("keydown", listen, true);
  parentElement.stop = () => removeEventListener("keydown", listen, true);
  return () => parentElement.stop();
}
