// The journal: all that the user does, numbered, and kept until the server has applied it.
// ui/events.py describes the whole exchange.

const FIRST_PATIENCE = 1000; // milliseconds of silence before the intents are sent again

// What an unseen component sends is a report, and not the user's doing.
const isByUser = (control) => !control.startsWith("unseen");
const mayBeStored = ({ control }) => isByUser(control) && !control.startsWith("secret");

function writeAddress({ page, query }) {
  // A late receipt from the page that was just left must not write on the next one's address.
  if (query === null || !location.pathname.endsWith(`/${page}`)) return;
  const parts = new URLSearchParams(query);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (name.startsWith("embed")) parts.append(name, value);
  }
  const search = String(parts) ? `?${parts}` : "";
  if (search !== location.search) {
    history.replaceState(history.state, "", location.pathname + search);
  }
  tellHost(search);
}

class Journal {
  intents = [];
  count = 0;
  receipt = { visit: null, number: 0, page: null, query: null };
  isResuming = false; // from a lost connection to the next receipt
  patience = FIRST_PATIENCE;
  waiting = []; // for a moment when no intent is outstanding
  typing = null; // text that is not in the journal yet: its element, and how to put it in
  drafts = new Map(); // what the server has asked to have kept: see records/tab_drafts.py
  scripts = new Map(); // each component's function, by the id of its script: see recall.js

  constructor(widget, edition) {
    this.widget = widget;
    this.edition = edition; // of the scripts that this tab began with
    overhearControls(widget.manager, (key, value, fragmentId) => this.add(key, value, fragmentId));
    whenConnectionChanges(() => {
      if (isConnected()) return this.send();
      this.isResuming = true;
      this.write({ fromUser: false });
    });
    this.watchTyping();
    keepBoxesEnabled();
    ignoreSecondTaps();
    announceOutages();
    this.outlastReloads();
    this.offerFileAgain = holdChosenFiles(widget.manager);
    this.noteArrival = leaveNoHalfwayEntries();
    whenHistoryMoves((control, value) => this.addQuietly(control, value));
  }

  outlastReloads() {
    const { intents, drafts = {} } = takeUnsent();
    this.drafts = new Map(Object.entries(drafts));
    for (const { control, value } of intents) this.add(control, value);
    if (this.drafts.size) this.send();
    const leave = () => {
      this.finishTyping();
      this.store();
    };
    addEventListener("pagehide", leave);
    // A phone throws away a tab that is out of sight without a word, and reloads it on return.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) leave();
      else keepUnsent(NOTHING_UNSENT);
    });
  }

  store() {
    // What has broken the page would break it again, and a reload must be a way out.
    if (hasCrashed()) return keepUnsent(NOTHING_UNSENT);
    const intents = this.intents.filter(mayBeStored);
    keepUnsent({ intents, drafts: Object.fromEntries(this.drafts) });
  }

  // The live part that an element is in, if any. Only that part need be redrawn for it.
  partOf = (element) => widgetAround(element).fragmentId;

  add(control, value, fragmentId) {
    // A report must not cut the user's typing short.
    if (isByUser(control)) this.finishTyping();
    const intent = { number: ++this.count, control, value };
    this.intents.push(intent);
    this.send(fragmentId);
    return intent;
  }

  // For an action after which Streamlit asks for a run itself, perhaps of another page.
  addQuietly(control, value) {
    this.finishTyping();
    this.intents.push({ number: ++this.count, control, value });
    this.write({ fromUser: false });
    this.expectReceipt();
  }

  // The message is a widget's value, so it also goes along with every run that Streamlit asks for.
  write(source) {
    const { visit, number, page, query, hasHeardDrafts } = this.receipt;
    const resume = this.isResuming ? { page, query } : null;
    const scripts = [...this.scripts.keys()];
    const drafts = this.isResuming || !hasHeardDrafts ? Object.fromEntries(this.drafts) : null;
    const message = { visit, seen: number, intents: this.intents, resume, scripts, drafts };
    this.widget.manager.setJsonValue(this.widget.id, { message }, source);
    if (document.hidden) this.store();
  }

  send(fragmentId) {
    this.write({ fromUser: isConnected(), fragmentId: this.isResuming ? undefined : fragmentId });
    this.expectReceipt();
  }

  // The server ignores a message for a live part that has just left the page.
  expectReceipt() {
    clearTimeout(this.timer);
    if (!this.intents.length) return;
    this.timer = setTimeout(() => {
      if (isRunning() || !isConnected()) return this.expectReceipt();
      this.patience *= 2;
      this.send();
    }, this.patience);
  }

  acknowledge(receipt) {
    if (receipt.visit === this.receipt.visit && receipt.number <= this.receipt.number) return;
    this.receipt = receipt;
    this.isResuming = !isConnected();
    this.patience = FIRST_PATIENCE;
    this.intents = this.intents.filter((intent) => intent.number > receipt.applied);
    for (const [key, value] of Object.entries(receipt.drafts)) {
      if (value === null) this.drafts.delete(key);
      else this.drafts.set(key, value);
    }
    this.noteArrival();
    if (!this.intents.some(({ control }) => isByUser(control))) enterPlaceOf(receipt);
    writeAddress(receipt);
    this.write({ fromUser: false });
    this.expectReceipt();
    this.offerFileAgain();
    if (!this.intents.length) this.waiting.splice(0).forEach((resolve) => resolve());
  }

  settled = () => {
    this.finishTyping();
    return new Promise((resolve) => (this.intents.length ? this.waiting.push(resolve) : resolve()));
  };

  // Text is being typed in `element`. `commit` is called once, before the user's next action.
  startTyping = (element, commit) => {
    if (this.typing?.element !== element) this.finishTyping();
    this.typing = { element, commit };
  };

  finishTyping = () => {
    const { typing } = this;
    this.typing = null;
    typing?.commit();
  };

  watchTyping() {
    const listen = (type, listener) => addEventListener(type, listener, true);
    const isInTheBox = (event) => event.composedPath().includes(this.typing?.element);
    // A redraw may take away the box that is being typed in.
    whenRunStartsOrEnds(() => {
      if (!this.typing?.element.isConnected) this.finishTyping();
    });
    listen("pointerdown", (event) => {
      if (!isInTheBox(event)) this.finishTyping(); // a tap does not always move the focus
    });
    listen("focusout", (event) => {
      if (isInTheBox(event)) this.finishTyping();
    });
    listen("input", ({ target }) => {
      const key = boxKey(target);
      if (!key) return;
      const fragmentId = this.partOf(target);
      const { value } = target;
      this.startTyping(target, () => {
        this.add(key, value, fragmentId);
        // Streamlit holds on to typed text, whatever the server says, until its box loses the focus.
        target.dispatchEvent(new FocusEvent("focusout", { bubbles: true }));
      });
    });
    listen("keydown", ({ target, key, ctrlKey, metaKey, isComposing }) => {
      const isNewLine = target.tagName === "TEXTAREA" && !ctrlKey && !metaKey;
      if (key === "Enter" && !isNewLine && !isComposing && boxKey(target)) {
        this.add(`${boxKey(target)}-enter`, null, this.partOf(target));
      }
    });
  }
}

export default function ({ parentElement, data: edition }) {
  const link = window.proximityJournal;
  const widget = widgetAround(parentElement.host);
  link.journal ??= new Journal(widget, edition);
  if (link.journal.edition !== edition) reloadAtRest(link);
  link.journal.widget = widget;
  link.open(link.journal);
  document.documentElement.dataset.listening = ""; // page.css holds the controls back until now
}
