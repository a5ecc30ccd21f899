"""Mark whatever was filled in of a problem: its answer alone, an option, or any of its parts."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from proximity.practice.following import Review
from proximity.practice.problem import Exercise


def is_answer_alone(problem: Exercise, texts: Mapping[str, str]) -> bool:
    """Whether the problem has one answer, and no other box was filled in."""
    filled = {name for name, text in texts.items() if text.strip()}
    return not problem.entries and filled <= {problem.parts[-1].name}


@lru_cache(maxsize=512)
def _remembered(
    review: Callable[[Mapping[str, str]], Review], typed: tuple[tuple[str, str], ...]
) -> Review:
    """A check is marked when it is made, and again each time that its page is drawn.

    The key is a problem's method, because two problems on different data may compare as equal.
    """
    return review(dict(typed))


def marked(problem: Exercise, texts: Mapping[str, str]) -> Review:
    """The review of these texts, by part. An answer alone is not spoken of as a part."""
    if not is_answer_alone(problem, texts):
        typed = tuple((part.name, texts.get(part.name, "")) for part in problem.parts)
        return _remembered(problem.review, typed)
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
