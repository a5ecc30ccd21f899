// Components load in any order, so they find the page's one journal through a promise.

window.proximityJournal ??= (() => {
  const link = {};
  link.ready = new Promise((resolve) => (link.open = resolve));
  return link;
})();
