"""Small graders, written from the rules in each importer's source."""

import html
import io
import re
import zipfile
from decimal import Decimal
from xml.etree import ElementTree


def moodle_items(file):
    return [each for each in ElementTree.fromstring(file) if each.get("type") != "category"]


def _moodle_result(answer):
    return int(answer.get("fraction")), html.unescape(answer.findtext("feedback/text"))


def moodle_marks(item, response):
    """The marks and the feedback. The first answer within its tolerance wins; * matches all."""
    answers = item.findall("answer")
    if item.get("type") == "multichoice":
        assert item.findtext("single") == "true"
        assert item.findtext("shuffleanswers") == "false"
        return _moodle_result(answers[int(response) - 1])
    for answer in answers:
        value, tolerance = answer.findtext("text"), Decimal(answer.findtext("tolerance"))
        if value == "*" or abs(Decimal(response) - Decimal(value)) <= tolerance:
            return _moodle_result(answer)
    raise AssertionError("no catch-all answer")


def canvas_documents(file):
    """The assessment and its settings, found through the manifest."""
    archive = zipfile.ZipFile(io.BytesIO(file))
    manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
    paths = (each.get("href") for each in manifest.findall(".//{*}file"))
    return [ElementTree.fromstring(archive.read(path)) for path in paths]


def canvas_items(file):
    return canvas_documents(file)[0].findall(".//{*}item")


def canvas_feedback(item, ident):
    return item.findtext(f"{{*}}itemfeedback[@ident='{ident}']//{{*}}mattext")


def canvas_marks(item, response):
    """Every numerical condition is fully correct, whatever score it sets."""
    ranges = [c for c in item.iterfind(".//{*}conditionvar") if c.find("{*}other") is None]
    bounds = [(Decimal(c.findtext("{*}vargte")), Decimal(c.findtext("{*}varlte"))) for c in ranges]
    return 100 if any(low <= Decimal(response) <= high for low, high in bounds) else 0


def canvas_choice(item, number):
    """The last condition on an option sets its weight, and the first names its feedback."""
    ident = item.findall(".//{*}render_choice/{*}response_label")[number - 1].get("ident")
    conditions = [
        each
        for each in item.iterfind(".//{*}respcondition")
        if each.findtext(".//{*}varequal") == ident
    ]
    name = conditions[0].find("{*}displayfeedback").get("linkrefid")
    assert not re.search("wrong|correct|solution|general|all", name)  # taken as the question's own
    return int(conditions[-1].findtext("{*}setvar", "0")), html.unescape(
        canvas_feedback(item, name)
    )
