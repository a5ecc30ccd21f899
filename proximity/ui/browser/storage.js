// Keep the student's progress in this browser. The server sends its changes, which are merged into
// whatever is stored at that moment, and it is told whatever it has not yet heard. Nothing is
// written or sent unless it is news, so two tabs come to rest.

const KEY = "proximity-progress";
const MOST_UNCONFIRMED = 40; // entries; confirming every change would double the cost of an answer

// The stored text, and what it holds. Both are null if there is nothing that can be read.
function readStorage() {
  try {
    const text = localStorage.getItem(KEY);
    return { text, stored: JSON.parse(text) };
  } catch {
    return { text: null, stored: null };
  }
}

// Whether the storage now holds all of `record`. It does not if it is blocked or full.
function save(record, stored) {
  if (record.newsFor(stored).isEmpty) return true;
  try {
    localStorage.setItem(KEY, JSON.stringify(record));
    return true;
  } catch {
    return false;
  }
}

// This tab's side of the exchange. It outlives the component, which each page mounts afresh.
class Keeper {
  held = new ProgressRecord(); // all that this tab has met
  told = new ProgressRecord(); // the part of it that the server has, or is being sent
  reports = 0;
  status = null;
  offered = null; // the text of version 1 that the server was given to migrate
  confirmed = null;

  synchronise({ data, send, pending }) {
    const isUpToDate = this.reports > 0 && data.heard === this.reports;
    const startsAgain = !isUpToDate && !pending().length; // a new visit, or a lost report
    if (startsAgain) {
      this.told = new ProgressRecord();
      this.offered = null;
    }
    const unsaved = ProgressRecord.from(data.unsaved);
    this.held.merge(unsaved);
    this.told.merge(unsaved);

    const report = startsAgain ? { is_whole: true } : {};
    const { text, stored } = readStorage();
    let status = "kept";
    if (stored?.version > PROGRESS_VERSION) {
      status = "newer";
    } else if (stored?.version === 1 && text !== this.offered) {
      report.version_1 = stored;
      this.offered = text;
    } else if (stored?.version === 1 && !isUpToDate) {
      status = this.status; // it stays as it is until its migration has come back
    } else {
      const record = ProgressRecord.from(stored);
      this.held.merge(record);
      if (!save(this.held, record)) status = "refused";
    }

    const news = this.held.newsFor(this.told);
    if (!news.isEmpty) report.news = news.toJSON();
    if (unsaved.size > MOST_UNCONFIRMED && data.digest !== this.confirmed) {
      report.confirmed = this.confirmed = data.digest;
    }
    if (Object.keys(report).length || status !== this.status) {
      this.told.merge(news);
      this.status = status;
      this.reports += 1;
      send({ ...report, status, number: this.reports });
    }
  }
}

export default component((context) => {
  const { root } = context;
  window.proximityProgress ??= new Keeper();
  const synchronise = () => window.proximityProgress.synchronise(context);
  synchronise();

  root.listening?.abort();
  root.listening = new AbortController();
  const whenAnotherTabWrites = (event) => {
    if (event.key === KEY && root.isConnected) synchronise();
  };
  addEventListener("storage", whenAnotherTabWrites, { signal: root.listening.signal });
  return () => root.listening.abort();
});
