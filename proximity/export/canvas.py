"""Canvas QTI 1.2: a pick-one group for each type.

Canvas imports every numerical condition as fully correct, so mistakes go in the general feedback.
"""

import hashlib
import io
import zipfile
from html import escape
from xml.etree.ElementTree import Element

from proximity.export.quiz import Question, Quiz
from proximity.export.xml import document, tag
from proximity.render.html import to_html
from proximity.working.numerals import fixed, short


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


def _item(question: Question, quiz_id: str) -> Element:
    problem = question.problem
    margin = float(question.tolerance(problem.answer))
    mistakes = "".join(
        f"<li>If you got {short(each.value)}: {escape(each.feedback)}</li>"
        for each in problem.mistakes
    )
    feedback = to_html(problem.solution.steps) + f"<ul>{mistakes}</ul>"
    box = tag("render_fib", tag("response_label", ident="answer1"), fibtype="Decimal")
    score = tag("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    always = tag(
        "respcondition",
        tag("conditionvar", tag("other")),
        tag("displayfeedback", feedbacktype="Response", linkrefid="general_fb"),
        continue_="Yes",
    )
    in_range = tag(
        "respcondition",
        tag(
            "conditionvar",
            tag("vargte", fixed(problem.answer - margin, 4), respident="response1"),
            tag("varlte", fixed(problem.answer + margin, 4), respident="response1"),
        ),
        tag("setvar", "100", action="Set", varname="SCORE"),
        continue_="No",
    )
    return tag(
        "item",
        tag("itemmetadata", _metadata(question_type="numerical_question", points_possible="1")),
        tag(
            "presentation",
            _material(to_html(problem.question_steps)),
            tag("response_str", box, ident="response1", rcardinality="Single"),
        ),
        tag("resprocessing", tag("outcomes", score), always, in_range),
        tag("itemfeedback", tag("flow_mat", _material(feedback)), ident="general_fb"),
        ident=_identifier(quiz_id, question.name),
        title=question.name,
    )


def _assessment(quiz: Quiz, quiz_id: str) -> Element:
    root = tag("section", ident="root_section")
    for title, questions in quiz.groups.items():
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


def to_canvas(quiz: Quiz) -> bytes:
    """The zip for Settings → Import Course Content → QTI .zip file."""
    quiz_id = _identifier(quiz.title, quiz.seed, list(quiz.groups), len(quiz.versions))
    assessment, settings = f"{quiz_id}/{quiz_id}.xml", f"{quiz_id}/assessment_meta.xml"
    parts = {
        "imsmanifest.xml": _manifest(quiz_id, assessment, settings),
        assessment: _assessment(quiz, quiz_id),
        settings: _settings(quiz, quiz_id),
    }
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path, root in parts.items():
            # No date, no platform and no compressor, so one seed gives the same bytes anywhere.
            entry = zipfile.ZipInfo(path)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, document(root))
    return file.getvalue()
