// The merge of practice/progress/record.py. It is needed here too, because only the browser can
// read, merge and write its storage in one go. A test holds the two to the same results.

const PROGRESS_VERSION = 2;

const isStamp = (value) => Number.isInteger(value) && value >= 0 && value < 1e15;
const isEntry = (value) =>
  Array.isArray(value) && value.length === 2 && isStamp(value[0]) && typeof value[1] === "string";
const itemsOf = (value) => (typeof value === "object" ? Object.entries(value ?? {}) : []);

class ProgressRecord {
  since = 0;
  subjects = new Map();

  // The sound entries of a stored form.
  static from(stored) {
    const record = new ProgressRecord();
    if (stored?.version !== PROGRESS_VERSION) return record;
    if (isStamp(stored.since)) record.since = stored.since;
    for (const [subject, entries] of itemsOf(stored.subjects)) {
      for (const [key, entry] of itemsOf(entries)) {
        if (isEntry(entry)) record.put(subject, key, entry);
      }
    }
    return record;
  }

  toJSON() {
    const subjects = [...this.subjects].map(([name, held]) => [name, Object.fromEntries(held)]);
    return { version: PROGRESS_VERSION, since: this.since, subjects: Object.fromEntries(subjects) };
  }

  // Each entry, after its subject and its key.
  list() {
    return [...this.subjects].flatMap(([subject, held]) =>
      [...held].map(([key, entry]) => [subject, key, entry]),
    );
  }

  get size() {
    return this.list().length;
  }

  get isEmpty() {
    return this.since === 0 && this.subjects.size === 0;
  }

  wouldTake(subject, key, [stamp, text]) {
    if (stamp < this.since) return false;
    const held = this.subjects.get(subject)?.get(key);
    if (!held) return true;
    const [heldStamp, heldText] = held;
    return stamp === heldStamp ? text > heldText : stamp > heldStamp;
  }

  put(subject, key, entry) {
    if (!this.wouldTake(subject, key, entry)) return;
    if (!this.subjects.has(subject)) this.subjects.set(subject, new Map());
    this.subjects.get(subject).set(key, entry);
  }

  merge(other) {
    if (other.since > this.since) {
      const held = this.list();
      this.since = other.since;
      this.subjects = new Map();
      for (const item of held) this.put(...item);
    }
    for (const item of other.list()) this.put(...item);
  }

  // The part of this record that would change another.
  newsFor(other) {
    const news = new ProgressRecord();
    if (this.since > other.since) news.since = this.since;
    for (const item of this.list()) {
      if (other.wouldTake(...item)) news.put(...item);
    }
    return news;
  }
}
