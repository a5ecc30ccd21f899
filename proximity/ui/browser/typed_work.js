// What a student has typed in a homework's problem, and not handed in. A phone closes tabs by
// itself, so it is kept in localStorage, with an item for each student's problem. keyring.js removes
// a homework's items along with the student's key. spare_forms.js keeps its items here too.

const TYPED_PREFIX = "proximity-typed.";
const TYPED_VERSION = 1;

function typedWork(address) {
  const item = TYPED_PREFIX + address;
  const unstored = (window.proximityUnstored ??= new Map()); // what the storage refused
  return {
    item,
    read() {
      if (unstored.has(item)) return unstored.get(item);
      try {
        const { version, texts } = JSON.parse(localStorage.getItem(item));
        return version === TYPED_VERSION ? { ...texts } : {};
      } catch {
        return {}; // there is none, or the storage is blocked
      }
    },
    keep(part, text) {
      this.replace({ ...this.read(), [part]: text });
    },
    replace(texts) {
      try {
        localStorage.setItem(item, JSON.stringify({ version: TYPED_VERSION, texts }));
        unstored.delete(item);
      } catch {
        unstored.set(item, texts);
      }
    },
    drop() {
      unstored.delete(item);
      try {
        localStorage.removeItem(item);
      } catch {
        // The storage is blocked, so it holds nothing.
      }
    },
  };
}
