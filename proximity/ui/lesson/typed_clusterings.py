"""Two clusterings typed as groups, labels or a table."""

from functools import partial

from proximity.lessons.clustering.forms import FORMS, LONGEST_TEXT
from proximity.ui.controls import Binding, bind, button, drafted, segments, text_box
from proximity.ui.lesson.lab import Lab


def type_clusterings(lab: Lab) -> None:
    """A box shows the grid until it is typed in. Then it keeps that text until it is used."""
    drafts = lab.record.forms
    chosen = drafted("form", bind(drafts, "form"))
    segments("Type them as", {form: form for form in FORMS}, chosen)
    form = drafts.form
    write, read = FORMS[form]

    def texts() -> list[str]:
        written = write(lab.state)
        return [drafts.texts.get((form, k), text) for k, text in enumerate(written)]

    def note(box: int, text: str) -> None:
        drafts.texts[form, box] = text
        if text == write(lab.state)[box]:
            del drafts.texts[form, box]

    def use() -> None:
        typed = texts()
        lab.do(lambda state: read(state, *typed), replaces=True)
        for box in range(len(typed)):
            drafts.texts.pop((form, box), None)

    shown = texts()
    labels = ["Counts, with x's clusters in rows"]
    if len(shown) == 2:
        labels = ["Reference x", "Other y"]
    boxes = [
        text_box(
            label,
            Binding(text, partial(note, k)),
            key=f"{form} {k}",
            longest=LONGEST_TEXT,
            is_draft=True,
            multiline=True,
            height="content" if len(text) < 400 else 200,
        )
        for k, (label, text) in enumerate(zip(labels, shown, strict=True))
    ]
    button("Use these", use, key=f"use {form}", reads=boxes, type="primary")
