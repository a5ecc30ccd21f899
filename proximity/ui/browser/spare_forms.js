// A spare copy of each unsaved card's form, which outlasts its tab. Each is an item of typed_work.js
// at "card/PLACE/STAMP", so two tabs never write over each other. A spare is known by its texts: a
// tab that goes on from one replaces it, and a tab that still shows the old texts puts them back.

const isBlank = (texts) => Object.keys(texts).length === 0;

// Oldest first. An item with no stamp is older than any that has one.
function sparesAt(address) {
  try {
    return Object.keys(localStorage)
      .filter((item) => `${item}/`.startsWith(`${TYPED_PREFIX}${address}/`))
      .sort()
      .map((item) => typedWork(item.slice(TYPED_PREFIX.length)));
  } catch {
    return []; // the storage is blocked
  }
}

const newestSpare = (address) => sparesAt(address).at(-1)?.read() ?? {};

const sparesOf = (address, texts) =>
  sparesAt(address).filter((spare) => JSON.stringify(spare.read()) === JSON.stringify(texts));

function keepSpare(address, texts) {
  if (isBlank(texts) || sparesOf(address, texts).length) return;
  const stamp = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  typedWork(`${address}/${stamp}`).replace(texts);
}

function replaceSpare(address, before, after) {
  if (JSON.stringify(before) === JSON.stringify(after)) return;
  keepSpare(address, after);
  for (const spare of sparesOf(address, before)) spare.drop();
}
