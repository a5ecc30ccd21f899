// The skill to work on next, and then every skill, folded away under its lesson. An intent is a
// skill's name.

const STATES = {
  "Not started": "not-started",
  "Needs practice": "needs-practice",
  "On the way": "on-the-way",
  Mastered: "mastered",
};

const dot = (state) => make("i", { class: STATES[state], "aria-hidden": true });

function skillButton({ name, title, state }, current) {
  const attributes = {
    "data-id": name,
    "data-skill": name,
    "aria-label": `${title}: ${state.toLowerCase()}`,
    "aria-current": name === current ? "true" : undefined,
  };
  return make("button", attributes, dot(state), title);
}

function nextButton({ name, title }) {
  const attributes = { class: "next", "data-id": "next", "data-skill": name };
  return make("button", attributes, make("span", {}, make("b", {}, "Next skill: "), title));
}

function lessonFold([title, skills], current, isOpen) {
  const mastered = skills.filter((skill) => skill.state === "Mastered").length;
  const count = make("small", {}, `${mastered} of ${skills.length} mastered`);
  return make(
    "details",
    { "data-id": title, open: isOpen ? "" : undefined },
    make("summary", {}, title, " ", count),
    make("div", { class: "skills" }, skills.map((skill) => skillButton(skill, current))),
  );
}

export default component(({ root, data, send }) => {
  const opened = [...root.querySelectorAll("details[open]")].map((fold) => fold.dataset.id);
  const next = data.lessons.flatMap(([, skills]) => skills).find((skill) => skill.isNext);
  const key = Object.keys(STATES).map((state) => make("span", {}, dot(state), state));
  show(
    root,
    next && nextButton(next),
    ...data.lessons.map((lesson) => lessonFold(lesson, data.current, opened.includes(lesson[0]))),
    make("div", { class: "key" }, key),
  );
  root.querySelector("figure").onclick = ({ target }) => {
    const button = target.closest("button");
    if (button) send(button.dataset.skill);
  };
});
