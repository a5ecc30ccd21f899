// What every component is wrapped in. ui/components.py describes what it is given.

function component(run) {
  return async ({ parentElement: root, data: { control, visit, applied, data } }) => {
    const journal = await window.proximityJournal.ready;
    if (!root.isConnected) return undefined;
    // Calls that were made while the script was loading can come in any order.
    if (root.shown?.visit === visit && root.shown.applied > applied) return root.cleanUp;
    root.shown = { visit, applied };
    root.fragmentId = journal.partOf(root.host);
    root.sent = (root.sent ?? []).filter((intent) => intent.number > applied);
    root.cleanUp = run({
      root,
      data,
      send(value) {
        root.sent.push(journal.add(control, value, root.fragmentId));
      },
      pending: () => root.sent.map((intent) => intent.value),
      settled: journal.settled,
      startTyping: journal.startTyping,
      finishTyping: journal.finishTyping,
    });
    return root.cleanUp;
  };
}
