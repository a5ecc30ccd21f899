"""Canvas QTI 1.2: a pick-one group for each type."""

import hashlib
import io
import zipfile
from html import escape
from typing import NamedTuple
from xml.etree.ElementTree import Element

from proximity.export.canvas_feedback import general_feedback
from proximity.export.marking import right_band
from proximity.export.quiz import Question, Quiz, reporting
from proximity.export.xml import document, tag
from proximity.measures.tiles import Watcher, unwatched
from proximity.render.html import to_html
from proximity.working.steps import Text


class _Response(NamedTuple):
    """The parts of an item that depend on how it is answered."""

    question_type: str
    box: Element
    right: list[Element]  # the conditions that earn the marks
    comments: dict[str, str]  # the feedback on each option, by the option's identifier


def _identifier(*parts: object) -> str:
    return "p" + hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def _metadata(**fields: str) -> Element:
    entries = (
        tag("qtimetadatafield", tag("fieldlabel", label), tag("fieldentry", entry))
        for label, entry in fields.items()
    )
    return tag("qtimetadata", *entries)


def _material(html: str) -> Element:
    return tag("material", tag("mattext", html, texttype="text/html"))


def _typed(question: Question) -> _Response:
    """One range only: Canvas imports every numerical condition as fully correct."""
    lowest, highest = right_band(question.problem).ends
    blank = tag("render_fib", tag("response_label", ident="answer1"), fibtype="Decimal")
    box = tag("response_str", blank, ident="response1", rcardinality="Single")
    in_range = [
        tag("vargte", lowest, respident="response1"),
        tag("varlte", highest, respident="response1"),
    ]
    return _Response("numerical_question", box, in_range, {})


def _is_chosen(ident: str) -> Element:
    return tag("varequal", ident, respident="response1")


def _picked(question: Question) -> _Response:
    """Options go by number, since Canvas misfiles feedback with "all" or "wrong" in its name."""
    options = {str(number): option for number, option in enumerate(question.options, 1)}
    labels = (
        tag("response_label", _material(to_html([Text(option.text)])), ident=ident)
        for ident, option in options.items()
    )
    box = tag(
        "response_lid", tag("render_choice", *labels), ident="response1", rcardinality="Single"
    )
    comments = {ident: f"<p>{escape(option.feedback)}</p>" for ident, option in options.items()}
    return _Response("multiple_choice_question", box, [_is_chosen(question.answer)], comments)


def _show_feedback(condition: Element, name: str) -> Element:
    shown = tag("displayfeedback", feedbacktype="Response", linkrefid=f"{name}_fb")
    return tag("respcondition", tag("conditionvar", condition), shown, continue_="Yes")


def _item_feedback(name: str, html: str) -> Element:
    return tag("itemfeedback", tag("flow_mat", _material(html)), ident=f"{name}_fb")


def _item(question: Question, quiz_id: str) -> Element:
    response = _picked(question) if question.options else _typed(question)
    score = tag("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    full_marks = tag("setvar", "100", action="Set", varname="SCORE")
    marking = tag(
        "resprocessing",
        tag("outcomes", score),
        _show_feedback(tag("other"), "general"),
        *(_show_feedback(_is_chosen(ident), ident) for ident in response.comments),
        tag("respcondition", tag("conditionvar", *response.right), full_marks, continue_="No"),
    )
    return tag(
        "item",
        tag("itemmetadata", _metadata(question_type=response.question_type, points_possible="1")),
        tag("presentation", _material(to_html(question.online_steps)), response.box),
        marking,
        _item_feedback("general", general_feedback(question)),
        *(_item_feedback(ident, html) for ident, html in response.comments.items()),
        ident=_identifier(quiz_id, question.name),
        title=question.name,
    )


def _assessment(quiz: Quiz, quiz_id: str, watcher: Watcher) -> Element:
    root = tag("section", ident="root_section")
    for title, questions in reporting(quiz.groups.items(), watcher):
        points = tag("selection_extension", tag("points_per_item", "1"))
        pick_one = tag("selection_ordering", tag("selection", tag("selection_number", "1"), points))
        items = (_item(question, quiz_id) for question in questions)
        root.append(
            tag("section", pick_one, *items, ident=_identifier(quiz_id, title), title=title)
        )
    body = tag("assessment", _metadata(cc_maxattempts="1"), root, ident=quiz_id, title=quiz.title)
    return tag("questestinterop", body, xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2")


def _settings(quiz: Quiz, quiz_id: str) -> Element:
    return tag(
        "quiz",
        tag("title", quiz.title),
        tag("quiz_type", "assignment"),
        tag("points_possible", str(len(quiz.groups))),
        identifier=quiz_id,
        xmlns="http://canvas.instructure.com/xsd/cccv1p0",
    )


def _manifest(quiz_id: str, assessment: str, settings: str) -> Element:
    resources = tag(
        "resources",
        tag(
            "resource",
            tag("file", href=assessment),
            tag("dependency", identifierref=f"{quiz_id}_settings"),
            identifier=quiz_id,
            type="imsqti_xmlv1p2",
        ),
        tag(
            "resource",
            tag("file", href=settings),
            identifier=f"{quiz_id}_settings",
            type="associatedcontent/imscc_xmlv1p1/learning-application-resource",
            href=settings,
        ),
    )
    return tag(
        "manifest",
        tag("metadata", tag("schema", "IMS Content"), tag("schemaversion", "1.1.3")),
        tag("organizations"),
        resources,
        identifier=f"{quiz_id}_manifest",
        xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1",
    )


def to_canvas(quiz: Quiz, watcher: Watcher = unwatched) -> bytes:
    """The zip for Settings → Import Course Content → QTI .zip file."""
    quiz_id = _identifier(quiz.title, quiz.seed, list(quiz.groups), len(quiz.worksheets))
    assessment, settings = f"{quiz_id}/{quiz_id}.xml", f"{quiz_id}/assessment_meta.xml"
    parts = {
        "imsmanifest.xml": _manifest(quiz_id, assessment, settings),
        assessment: _assessment(quiz, quiz_id, watcher),
        settings: _settings(quiz, quiz_id),
    }
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path, root in parts.items():
            # No date and no platform, so one seed gives the same file every time.
            entry = zipfile.ZipInfo(path)
            entry.create_system = 3  # Unix
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, document(root), zipfile.ZIP_DEFLATED)
    return file.getvalue()
