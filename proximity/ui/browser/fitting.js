// In Present nobody scrolls, so words and working are made to fit their boxes. The type shrinks a
// little. Then the earliest steps of a working make way for the latest.

const FITTED = ".st-key-words, .st-key-working, .st-key-posed, .st-key-recap";
const ROOMY_ZOOMS = [1, 0.94, 0.88, 0.82];
const TIGHT_ZOOMS = [0.76, 0.7, 0.64, 0.58, 0.52, 0.46, 0.4];
const FEWEST_STEPS = 2; // the latest, and the words that lead to it

function fitBox(box) {
  const content = box.querySelector("[data-testid=stMarkdownContainer]");
  if (!content) return;
  const steps = [...content.children];
  const isTooWide = (step) => step.scrollWidth > step.clientWidth + 1;
  const fits = () =>
    content.getBoundingClientRect().bottom <= box.getBoundingClientRect().bottom + 1 &&
    ![...content.querySelectorAll(".katex-display, table")].some(isTooWide);
  const fitsAt = (zoom) => {
    content.style.zoom = zoom;
    return fits();
  };
  steps.forEach((step) => step.style.removeProperty("display"));
  if (ROOMY_ZOOMS.some(fitsAt)) return;
  if (box.matches(".st-key-working")) {
    for (const step of steps.slice(0, -FEWEST_STEPS)) {
      step.style.display = "none";
      if (fits()) return;
    }
  }
  TIGHT_ZOOMS.some(fitsAt);
}

// Fit now, and whenever the page changes, until `signal` says to stop.
function keepFitted(signal) {
  let frame;
  const fitSoon = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => document.querySelectorAll(FITTED).forEach(fitBox));
  };
  const main = document.querySelector("[data-testid=stMain]");
  const changes = new MutationObserver(fitSoon);
  changes.observe(main, { childList: true, characterData: true, subtree: true });
  const sizes = new ResizeObserver(fitSoon);
  main.querySelectorAll(FITTED).forEach((box) => sizes.observe(box));
  document.fonts.addEventListener("loadingdone", fitSoon, { signal });
  signal.addEventListener("abort", () => {
    changes.disconnect();
    sizes.disconnect();
  });
  fitSoon();
}

function stopFitting() {
  for (const content of document.querySelectorAll(`:is(${FITTED}) [data-testid=stMarkdownContainer]`)) {
    content.style.removeProperty("zoom");
    [...content.children].forEach((step) => step.style.removeProperty("display"));
  }
}
