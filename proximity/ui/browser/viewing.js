// What is in view on a card. A reply never floats over the scene, so after a press the page
// scrolls to it. After a change by hand nothing moves, and the pager says that a reply is waiting.

const onPage = (name) => document.querySelector(`.st-key-${name}`);
const scroller = () => document.querySelector("[data-testid=stMain]");
const HEADER_LEAVES_AT = 24; // pixels scrolled

// Which way the reply is: 1 for below the screen, −1 for above it, and 0 if it can be read.
function wayToReply() {
  const { top, bottom } = onPage("reply").getBoundingClientRect();
  const room = getComputedStyle(scroller());
  const [highest, lowest] = [room.scrollPaddingTop, room.scrollPaddingBottom].map(parseFloat);
  if (Math.min(bottom, top + 70) > innerHeight - lowest + 1) return 1;
  return top < highest - 20 ? -1 : 0;
}

const showReply = () => onPage("reply")?.scrollIntoView({ block: "nearest" });

// After a prediction, its reply. After "Show me", the scene, with as much of the reply as fits.
function showOutcome() {
  showReply();
  const isOneColumn = matchMedia("(max-width: 799px)").matches;
  if (isOneColumn && onPage("goal")) onPage("scene")?.scrollIntoView({ block: "nearest" });
}

// A new card is read from its top, by eye or by a screen reader.
function showNewCard() {
  scroller().scrollTo(0, 0);
  onPage("card").focus({ preventScroll: true });
}

// Whatever takes the cards' place, such as the Lab or the next lesson, is read from its top too.
function leaveCards() {
  scroller()?.scrollTo(0, 0);
  document.documentElement.removeAttribute("data-scrolled");
}

// Call `notice(hasResized)` whenever the view of the card changes, until `signal` says to stop.
function watchView(notice, signal) {
  const changed = (hasResized) => {
    const hasLeftTop = scroller().scrollTop > HEADER_LEAVES_AT;
    document.documentElement.toggleAttribute("data-scrolled", hasLeftTop);
    notice(hasResized);
  };
  scroller().addEventListener("scroll", () => changed(false), { passive: true, signal });
  const sizes = new ResizeObserver(() => changed(true));
  sizes.observe(onPage("card"));
  addEventListener("resize", () => changed(false), { signal });
  signal.addEventListener("abort", () => sizes.disconnect());
}
