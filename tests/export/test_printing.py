"""The worksheet, as Chromium prints it."""

import io

from pypdf import PdfReader

from proximity import EXERCISES
from proximity.export.formats import FORMATS
from proximity.export.quiz import make_quiz


def test_every_printed_page_stands_on_its_own(chromium, tmp_path):
    file = tmp_path / "proximity-html-918273.html"
    file.write_bytes(FORMATS["html"].write(make_quiz(list(EXERCISES)[::6], 1, 918273, "Week 3")))
    page = chromium.new_page()
    page.goto(file.as_uri())
    printed = PdfReader(io.BytesIO(page.pdf(display_header_footer=True)))
    page.close()
    texts = [" ".join(each.extract_text().split()) for each in printed.pages]
    sheets = [text for text in texts if "Key: Week 3" not in text]
    assert len(sheets) >= 2
    for text in sheets:
        assert "Week 3" in text
        assert "Name:" in text
        assert "918273" not in text  # nor in the browser's own footer
    for text in texts[len(sheets) :]:  # no solution is cut in two
        assert text.count("(accept ") == text.count("To 3 places")
