"""The Teach page, in a real browser."""

from driving import download, open_tab, sees

from proximity.export.formats import FORMATS
from proximity.export.quiz import make_quiz


def test_a_quiz_of_thirty_variants(visit):
    page = visit("teach")
    quiz = make_quiz(["euclidean", "jaccard"], 30, seed=1)
    sees(page, f"Answer: {quiz.versions[0][0].answer}")
    for kind in FORMATS.values():
        assert download(page, kind.title) == kind.write(quiz)
    open_tab(page, "Lecture")
    page.get_by_role("link", name="Circle against ellipse").click()
    sees(page, "Which is nearer by Mahalanobis?")
