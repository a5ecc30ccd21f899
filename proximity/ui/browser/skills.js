// The map of the skills, lesson by lesson and in learning order. An intent is a skill's name.

const STATES = {
  "Not started": "not-started",
  "Needs practice": "needs-practice",
  "On the way": "on-the-way",
  Mastered: "mastered",
};

const dot = (state) => make("i", { class: STATES[state], "aria-hidden": true });

function skillButton({ name, title, state, isNext }, current) {
  const attributes = {
    "data-id": name,
    "aria-label": `${title}${isNext ? " (next)" : ""}: ${state.toLowerCase()}`,
    "aria-current": name === current ? "true" : undefined,
  };
  const words = make("span", {}, title, isNext && make("b", {}, " (next)"));
  return make("button", attributes, dot(state), words);
}

function lessonOf([title, skills], current) {
  const mastered = skills.filter((skill) => skill.state === "Mastered").length;
  return make(
    "div",
    { role: "group", "aria-label": title, "data-id": `lesson ${title}` },
    make("h3", {}, title, make("small", {}, `${mastered} of ${skills.length} mastered`)),
    make("div", { class: "skills" }, skills.map((skill) => skillButton(skill, current))),
  );
}

export default component(({ root, data, send }) => {
  const key = Object.keys(STATES).map((state) => make("span", {}, dot(state), state));
  show(
    root,
    make("div", { class: "key" }, key),
    ...data.lessons.map((lesson) => lessonOf(lesson, data.current)),
  );
  root.querySelector("figure").onclick = ({ target }) => {
    const skill = target.closest("button");
    if (skill) send(skill.dataset.id);
  };
});
