// A student's phone in a live class. The server has escaped all text in the HTML that it sends.

const byId = (id) => document.getElementById(id);
const WITHOUT_A_QUESTION = {
  waiting: "You have joined. The first question will appear here when your teacher shows it.",
  listening: "There is nothing to answer now. Look at your teacher's screen.",
  over: "That was the last card. Thank you for taking part.",
};
const TRYING_AGAIN = "This page is trying again, so you do not need to reload it.";
const ABOUT_THE_LINK = {
  up: "",
  down: `You are not connected. ${TRYING_AGAIN}`,
  "no store": `The server cannot save answers just now. ${TRYING_AGAIN}`,
};
const SEND_AGAIN_AFTER = 1_500; // milliseconds

// A live region is read out whenever it is written, so it is written only when it changes.
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
function writeHtml(id, html) {
  if (byId(id).html !== html) byId(id).innerHTML = byId(id).html = html;
}

function showDoor(typed, why) {
  history.replaceState(null, "", "join");
  write("title", "Join a class");
  write("refusal", why);
  for (const id of ["link", "code-shown", "solution", "status"]) write(id, "");
  byId("asked").hidden = byId("another").hidden = true;
  byId("door").hidden = byId("kept").hidden = false;
  byId("code").value = typed;
}

function statusOf(view, own, isSending) {
  if (view.phase in WITHOUT_A_QUESTION) return WITHOUT_A_QUESTION[view.phase];
  if (isSending) return "Sending your answer…";
  const answer = view.options.length ? "Your choice" : `Your answer, ${own?.reading},`;
  if (view.phase === "open" && own) return `${answer} was received. You can change it until the vote closes.`;
  if (view.phase === "open") return view.ballot === 2 ? "Discuss it with someone near you, and then answer again." : "";
  if (!own) return "The vote has closed. You did not answer this one.";
  if (view.phase === "counted") return `The vote has closed. ${answer} was counted.`;
  return view.options.length ? own.feedback : `You gave ${own.reading}. ${own.feedback}`;
}

function showQuestion(view, chosen) {
  writeHtml("words", view.words ?? "");
  writeHtml("question", view.question);
  const buttons = view.options.map((html, k) => `<button type="button" value="${k + 1}">${html}</button>`);
  writeHtml("options", buttons.join(""));
  for (const button of byId("options").children) {
    button.disabled = view.phase !== "open";
    button.setAttribute("aria-pressed", button.value === chosen);
  }
  byId("more").hidden = !view.words;
  byId("number").hidden = view.options.length > 0 || view.phase !== "open";
}

function attend(code) {
  const [memory, save] = tabMemory(code);
  let view, own, resending;
  let sequence = memory.unsent?.sequence ?? 0;

  function draw() {
    const { unsent } = memory;
    const isSending = unsent?.card === view.card && unsent.ballot === view.ballot;
    write("title", view.title || "Your class");
    write("code-shown", `Class ${code}`);
    byId("door").hidden = true;
    byId("asked").hidden = !view.question;
    byId("kept").hidden = byId("another").hidden = view.phase === "listening" || view.phase === "open";
    if (view.question) showQuestion(view, isSending ? unsent.answer : own?.answer);
    writeHtml("solution", view.solution ? `The right answer is: <b>${view.solution}</b>` : "");
    write("status", statusOf(view, own, isSending));
    byId("status").classList.toggle("received", view.phase === "open" && Boolean(own) && !isSending);
    byId("status").classList.toggle("good", own?.isRight === true);
  }

  function turnTo(next, answered) {
    const isNewCard = next.card !== view?.card;
    if (isNewCard || next.phase !== view.phase) write("refusal", "");
    if (!isNewCard) return;
    byId("answer").value = memory.draft?.card === next.card ? memory.draft.text : (answered ?? "");
    byId("more").open = false;
    scrollTo(0, 0);
  }

  function hear(message) {
    if (message.homework) return location.replace(`homework?c=${message.homework}`);
    if ("closed" in message) return showDoor(view ? "" : code, message.closed);
    const wasSolved = view?.phase === "solved";
    turnTo(message.view, message.own?.answer);
    ({ view, own } = message);
    const isHeard = memory.unsent?.sequence === message.heard;
    if (isHeard) {
      memory.unsent = null;
      save();
      write("refusal", message.refusal);
    }
    draw();
    if (isHeard || (view.phase === "solved" && !wasSolved)) {
      document.querySelector("[role=status]").scrollIntoView({ block: "nearest" });
    }
  }

  function sendAgain() {
    if (memory.unsent) connection.send(memory.unsent);
  }

  function link(state) {
    write("link", ABOUT_THE_LINK[state]);
    clearTimeout(resending);
    if (state === "up") sendAgain();
    if (state === "no store") resending = setTimeout(sendAgain, SEND_AGAIN_AFTER);
  }

  function answer(text) {
    sequence = Math.max(Date.now(), sequence + 1);
    memory.unsent = { card: view.card, ballot: view.ballot, answer: text, sequence };
    save();
    write("refusal", "");
    connection.send(memory.unsent);
    draw();
  }

  function keepDraft() {
    memory.draft = { card: view.card, text: byId("answer").value };
    save();
  }

  byId("options").onclick = (event) => {
    const button = event.target.closest("button");
    if (button && !button.disabled) answer(button.value);
  };
  byId("number").onsubmit = (event) => {
    event.preventDefault();
    answer(byId("answer").value);
  };
  byId("answer").oninput = keepDraft;
  // A phone's keypad for numbers may have no minus key.
  byId("sign").onclick = () => {
    const box = byId("answer");
    box.value = /^\s*[-−]/.test(box.value) ? box.value.replace(/^\s*[-−]/, "") : `-${box.value}`;
    box.focus();
    keepDraft();
  };
  write("refusal", "");
  write("status", "Joining…");
  const connection = connectToClass({ join: code, key: browserKey() }, hear, link);
  return connection;
}

let attending;
function join(typed) {
  const code = typed.toUpperCase().replace(/[^0-9A-Z]/g, "").slice(0, 20);
  attending?.close();
  if (code.length !== 6) return showDoor(typed, typed ? "A code has six characters, which are letters or digits." : "");
  history.replaceState(null, "", `join?c=${code}`);
  attending = attend(code);
}

byId("door").onsubmit = (event) => {
  event.preventDefault();
  join(byId("code").value);
};
join(new URLSearchParams(location.search).get("c") ?? "");
