// A tap on a term in a card's words asks for its meaning. A tap elsewhere, or Escape, closes that.

function hearTerms(send, signal) {
  const options = { capture: true, signal };
  const hearTap = (event) => {
    const term = event.target.closest?.(".st-key-words a")?.hash.match(/^#term-(\d+)$/);
    if (term) {
      event.preventDefault();
      send({ term: Number(term[1]) });
    } else if (onPage("meaning") && !event.composedPath().includes(onPage("meaning"))) {
      send({ term: null });
    }
  };
  const hearKey = ({ key }) => {
    if (key === "Escape" && onPage("meaning")) send({ term: null });
  };
  addEventListener("click", hearTap, options);
  addEventListener("keydown", hearKey, options);

  // Until now, cards.css has shown the terms as plain words.
  const card = onPage("card");
  card.termsSignal = signal;
  card.toggleAttribute("data-hears-terms", true);
  signal.addEventListener("abort", () => {
    const isTakenOver = card.termsSignal !== signal; // by the next page's pager
    if (!isTakenOver) card.removeAttribute("data-hears-terms");
  });
}
