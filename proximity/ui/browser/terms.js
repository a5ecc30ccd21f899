// A tap on a term in a card's words asks for its meaning. That covers the foot of the screen, so a
// tap elsewhere, a scroll or Escape closes it.

function hearTerms(send, signal) {
  const options = { capture: true, signal };
  const closeMeaning = () => {
    if (onPage("meaning")) send({ term: null });
  };
  const hearTap = (event) => {
    const term = event.target.closest?.(".st-key-words a")?.hash.match(/^#term-(\d+)$/);
    if (term) {
      event.preventDefault();
      send({ term: Number(term[1]) });
    } else if (!event.composedPath().includes(onPage("meaning"))) {
      closeMeaning();
    }
  };
  const hearKey = ({ key }) => {
    if (key === "Escape") closeMeaning();
  };
  addEventListener("click", hearTap, options);
  addEventListener("keydown", hearKey, options);
  scroller().addEventListener("scroll", closeMeaning, { once: true, signal });

  // Until now, cards.css has shown the terms as plain words.
  const card = onPage("card");
  card.termsSignal = signal;
  card.toggleAttribute("data-hears-terms", true);
  signal.addEventListener("abort", () => {
    const isTakenOver = card.termsSignal !== signal; // by the next page's pager
    if (!isTakenOver) card.removeAttribute("data-hears-terms");
  });
}
