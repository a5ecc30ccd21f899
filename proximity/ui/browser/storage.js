// Keep the student's progress in this browser. If storage is blocked, it lasts for the visit.

const KEY = "proximity-progress";

function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export default component(({ root, data, send }) => {
  const report = () => send({ text: attempt(() => localStorage.getItem(KEY)) ?? "" });
  if (data.wanted) report();
  else if (data.text && data.text !== root.saved)
    attempt(() => localStorage.setItem(KEY, data.text));
  root.saved = data.text;
  window.onstorage = (event) => event.key === KEY && report(); // another tab has moved on
});
