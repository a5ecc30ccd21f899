// Keep the student's progress in this browser. If storage is blocked, it lasts for the visit.

const KEY = "proximity-progress";

function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export default function ({ parentElement, data, setTriggerValue }) {
  const send = () =>
    setTriggerValue("stored", { text: attempt(() => localStorage.getItem(KEY)) ?? "" });
  if (data.wanted) send();
  else if (data.text && data.text !== parentElement.saved)
    attempt(() => localStorage.setItem(KEY, data.text));
  parentElement.saved = data.text;
  window.onstorage = (event) => event.key === KEY && send(); // another tab has moved on
}
