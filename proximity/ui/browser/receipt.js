// The server's word on which intents it has applied.

export default async function ({ data }) {
  (await window.proximityJournal.ready).acknowledge(data);
}
