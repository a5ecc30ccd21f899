// What the server has not acknowledged, and the visit's drafts, carried over a reload. A reload
// opens the address that these intents started from, so they apply to it as they do after a restart.

const UNSENT_KEY = "proximity-unsent";
const UNSENT_VERSION = 1;
const NOTHING_UNSENT = { intents: [], drafts: {} };

// The server knows a control only while its fold or tab is open, and a reload closes them. So what
// the user last did to each goes ahead of the intents.
const views = new Map();
const isView = (key) => /^(folded|tabs)-/.test(key);
const noteView = (control, value) => views.set(control, value);

function keepUnsent({ intents, drafts }) {
  const hasDrafts = Object.keys(drafts).length > 0;
  const reopening = [...views].map(([control, value]) => ({ control, value }));
  const stored = {
    version: UNSENT_VERSION,
    address: location.href,
    intents: [...reopening, ...intents],
    drafts,
  };
  try {
    sessionStorage.removeItem(UNSENT_KEY);
    if (intents.length || hasDrafts) sessionStorage.setItem(UNSENT_KEY, JSON.stringify(stored));
  } catch {
    // The storage is blocked or full. A long paste must not cost the intents their room.
    if (hasDrafts) keepUnsent({ intents, drafts: {} });
  }
}

// They are given once, and never to a link that has just been followed.
function takeUnsent() {
  try {
    const { version, address, intents, drafts } = JSON.parse(sessionStorage.getItem(UNSENT_KEY));
    sessionStorage.removeItem(UNSENT_KEY);
    const isFollowed = performance.getEntriesByType("navigation")[0].type === "navigate";
    if (version !== UNSENT_VERSION || address !== location.href || isFollowed) return NOTHING_UNSENT;
    for (const { control, value } of intents) {
      if (isView(control)) noteView(control, value); // for the next reload
    }
    return { intents, drafts };
  } catch {
    return NOTHING_UNSENT; // there are none, or they cannot be read
  }
}
