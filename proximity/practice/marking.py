"""Mark whatever was filled in of a problem: its answer alone, an option, or any of its parts."""

from collections.abc import Mapping

from proximity.practice.following import Review
from proximity.practice.problem import Exercise


def is_answer_alone(problem: Exercise, texts: Mapping[str, str]) -> bool:
    """Whether the problem has one answer, and no other box was filled in."""
    filled = {name for name, text in texts.items() if text.strip()}
    return not problem.entries and filled <= {problem.parts[-1].name}


def marked(problem: Exercise, texts: Mapping[str, str]) -> Review:
    """The review of these texts, by part. An answer alone is not spoken of as a part."""
    if not is_answer_alone(problem, texts):
        return problem.review({part.name: texts.get(part.name) for part in problem.parts})
    last = problem.parts[-1]
    verdict = problem.check(texts.get(last.name, ""))
    opening = verdict.reading
    if problem.choices:
        opening = "That is not the answer." if verdict.is_slip else ""
    sentence = f"{opening} {verdict.feedback}".strip()
    slip = last if verdict.is_slip else None
    return Review({last.name: verdict}, verdict.correct, slip, sentence)


def is_a_miss(problem: Exercise, review: Review) -> bool:
    """Whether a check counts against the student: it has a slip, or an answer that falls short.

    Working that is right so far does not, and nor does text that cannot be read.
    """
    if review.solved:
        return False
    answers = (review.verdicts.get(part.name) for part in problem.parts if part.is_answer)
    falls_short = any(each and each.kind not in ("correct", "unreadable") for each in answers)
    return review.first_slip is not None or falls_short
