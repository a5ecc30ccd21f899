"""What an instructor should know about a quiz file, for the command line and the page alike."""

from collections.abc import Sequence
from functools import cache

from proximity.export.formats import FORMATS
from proximity.export.quiz import make_quiz, variant_count
from proximity.practice import EXERCISES

UPLOAD_LIMIT = 2_000_000  # bytes. PHP's default is 2 MiB, for the file and the form around it
_SAMPLED = 3  # variants of a type, to find the size of one
_NEVER_TOO_MANY = 150  # questions


def size_notice(file_format: str, size: int) -> str:
    """A warning about a file of `size` bytes that may be too large to import, or nothing.

    >>> size_notice("moodle", 3_400_000).split(". ")[0]
    'The Moodle XML file is about 3.4 MB, and many sites refuse uploads over 2 MB'
    """
    kind = FORMATS[file_format]
    if not kind.is_uploaded or size <= UPLOAD_LIMIT:
        return ""
    return (
        f"The {kind.title} file is about {size / 1e6:.1f} MB, and many sites refuse uploads over "
        "2 MB. If yours does, ask for fewer variants, or share the types among several files."
    )


def pool_notices(names: Sequence[str], how_many: int) -> list[str]:
    """A sentence for each type whose few cases are the ones that students practise on."""
    notices = []
    for kind in (EXERCISES[name] for name in dict.fromkeys(names)):
        if not kind.pool:
            continue
        notice = f"“{kind.title}” has only {len(kind.pool)} cases, which Practice also uses."
        if how_many > len(kind.pool):
            notice += f" The quiz holds all {len(kind.pool)}, and not {how_many} different ones."
        notices.append(notice)
    return notices


@cache
def _bytes_per_question(name: str) -> dict[str, float]:
    """What one more variant of a type adds to each file that is uploaded."""
    one, more = make_quiz([name], 1, 0), make_quiz([name], 1 + _SAMPLED, 0)
    return {
        file_format: (len(kind.write(more)) - len(kind.write(one))) / _SAMPLED
        for file_format, kind in FORMATS.items()
        if kind.is_uploaded
    }


def notices_ahead(names: Sequence[str], how_many: int) -> list[str]:
    """Every notice about a quiz whose files are not written yet. Sizes come from a sample."""
    notices = pool_notices(names, how_many)
    if len(names) * how_many <= _NEVER_TOO_MANY:
        return notices
    counts = {name: variant_count(name, how_many) for name in names}
    for file_format, kind in FORMATS.items():
        if kind.is_uploaded:
            sizes = (n * _bytes_per_question(name)[file_format] for name, n in counts.items())
            notices.append(size_notice(file_format, round(sum(sizes))))
    return [notice for notice in notices if notice]
