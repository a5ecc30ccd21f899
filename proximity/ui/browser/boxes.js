// A problem's sheet in Practice.
// An intent is a check, which holds the text of every box, or a request for help with one stage.

const ROOM_FOR_BARS = 130; // pixels, for the page's header and a card's pager
const DOUBLE_TAP = 500; // milliseconds in which a second tap may be on its way

function formOf(sheet) {
  const isOneBox = sheet.stages.length === 1 && !sheet.stages[0].rows.length;
  const check = make("button", { class: "check", "data-id": "check button" }, "Check");
  const advice = "Fill in any of the boxes, then press Check.";
  return make(
    "div",
    { class: isOneBox ? "form one-box" : "form" },
    sheet.stages.length > 1 && make("p", { class: "advice", "data-id": "advice" }, advice),
    sheet.options.length > 0 && optionsOf(sheet),
    sheet.stages.map((stage) => stageOf(sheet, stage)),
    make(
      "div",
      { class: "foot", "data-id": "foot" },
      check,
      !isOneBox && sheet.stages.length > 0 && legend(sheet),
    ),
  );
}

// Bring a stage that the student asked for into view: its help, or else its first box.
function attendToStage(figure, name) {
  const stage = figure.querySelector(`[data-id="${CSS.escape(`stage ${name}`)}"]`);
  (stage?.querySelector(".shown") ?? stage?.querySelector("input"))?.focus({ preventScroll: true });
  stage?.scrollIntoView({ block: "nearest" });
}

// A new problem is read from its start, which on a phone is far from the button that asked for it.
function attendToQuestion(root) {
  const question = root.host.closest(".st-key-question");
  if (!question) return;
  question.tabIndex = -1;
  question.focus({ preventScroll: true });
  if (question.getBoundingClientRect().top < 0) question.scrollIntoView();
}

let lastActedAt = 0;
const noteAction = ({ timeStamp }) => (lastActedAt = timeStamp);
for (const type of ["pointerdown", "wheel", "keydown"]) {
  addEventListener(type, noteAction, { capture: true, passive: true });
}

// The verdict comes under the boxes, which on a phone may be at the very foot of the screen.
// The page moves only if the student has done nothing since the check, and the box or button that
// they used for it stays in view.
function attendToVerdict(root, checkedAt) {
  if (lastActedAt > checkedAt) return;
  const below = root.host.closest("[data-testid=stElementContainer]")?.nextElementSibling;
  const verdict = below?.querySelector("[data-testid=stAlert]");
  if (!verdict || !root.activeElement) return;
  const top = root.activeElement.getBoundingClientRect().top;
  const needed = verdict.getBoundingClientRect().bottom - top;
  if (needed < visualViewport.height - ROOM_FOR_BARS) verdict.scrollIntoView({ block: "nearest" });
}

export default component(({ root, data, send, pending, settled }) => {
  const figure = root.querySelector("figure");
  const drafts = (window.proximityDrafts ??= new Drafts());
  if (!pending().length) drafts.dropIfChecked(data.address, data.checked);

  const texts = () => ({ ...data.checked, ...drafts.textsOf(data.address) });
  const textOf = (part) => texts()[part] ?? "";
  // A mark is about the text that was checked, so it goes when that text is changed.
  const markOf = (part) =>
    textOf(part) && textOf(part) === data.checked[part] ? data.marks[part] : undefined;

  const check = () => {
    drafts.keep(data.address, texts(), { isSent: true });
    send({ check: texts() });
    root.checkedAt = performance.now();
  };

  runSheet(root, () => ({ ...data, textOf, markOf }), {
    formOf,
    onType: (part, text) => drafts.keep(data.address, { [part]: text }, { isSent: false }),
    onEnter: check,
    onPress: ({ dataset }) => (dataset.help ? send({ help: dataset.help }) : check()),
  });
  if (root.checkedAt && !pending().length) {
    const { checkedAt } = root;
    root.checkedAt = null;
    const attend = () => requestAnimationFrame(() => attendToVerdict(root, checkedAt));
    const wait = () => setTimeout(attend, checkedAt + DOUBLE_TAP - performance.now());
    if (root.activeElement) settled().then(wait);
  }
  if (data.attention && data.attention.request !== window.proximityAttended) {
    window.proximityAttended = data.attention.request;
    if (data.attention.stage) attendToStage(figure, data.attention.stage);
    else attendToQuestion(root);
  }
});
