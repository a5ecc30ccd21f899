// What every component is wrapped in. ui/components.py describes what it is given.

function component(run) {
  return async ({ parentElement: root, data: { control, applied, data } }) => {
    const journal = await window.proximityJournal.ready;
    if (!root.isConnected) return undefined;
    root.sent = (root.sent ?? []).filter((intent) => intent.number > applied);
    return run({
      root,
      data,
      send: (value) => void root.sent.push(journal.record(control, value, root.host)),
      pending: () => root.sent.map((intent) => intent.value),
      settled: journal.settled,
    });
  };
}
