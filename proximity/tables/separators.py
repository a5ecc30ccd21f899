"""Choose the separator that cuts every line alike.

One that splits a bracket or a decimal comma, or leaves several numbers in a cell, gives way.
Where two readings remain, the file is refused, and both are named.
"""

from proximity.errors import quoted
from proximity.tables.options import ALIGNED, ONE_COLUMN, SPACES, ReadingError, separator_name
from proximity.tables.rows import main_block
from proximity.tables.scales import is_word
from proximity.tables.spacing import are_columns, best_spacing, ends_in_numbers, has_no_numbers
from proximity.tables.spellings import is_number
from proximity.tables.splitting import split_lines
from proximity.tables.trials import Trial, sample_of, splits_a_bracket, two_readings
from proximity.tables.whitespace import has_wide_gap, holds_several_numbers

_MARKS = "\t;|,"
_SPOKEN = {SPACES: "spaces", ALIGNED: "runs of spaces"}


def separator_note(separator: str) -> str:
    """How the lines were cut, as a sentence."""
    if separator == ONE_COLUMN:
        return "There is one column."
    name = separator_name(separator)
    spoken = quoted(name) if name == separator else f"{name}s"
    return f"Cells are separated by {_SPOKEN.get(separator, spoken)}."


def _is_headed_csv(lines: list[str]) -> bool:
    """Whether a header such as a,b shows that commas part the cells, even those of 1,12 kg.

    A title has a space after its comma, and a header for another separator holds that separator.
    """
    under_title = lines if "," in lines[0] else lines[1:]
    if not under_title or any("\t" in line for line in lines):
        return False
    first = under_title[0]
    if has_wide_gap(first) or any(mark in first for mark in (", ", ";", "|")):
        return False
    commas = Trial(",", under_title)
    if len(commas.cut) < 2 or commas.misfits or commas.splits_brackets:
        return False
    return all(commas.rows[0][1:]) and has_no_numbers(commas.rows[0])


def _best_mark(trials: list[Trial]) -> Trial | None:
    """The best of tabs, semicolons, bars and commas."""
    usable = [each for each in trials if each.cuts_most and not each.splits_brackets]
    others = [each for each in usable if each.separator != ","]
    with_decimals = next((each for each in others if each.keeps_in_numbers(",")), None)
    if with_decimals:
        for commas in usable:
            # The first line is a header if commas are the separator, and otherwise a title.
            if commas.separator == "," and not commas.misfits and len(with_decimals.rows[0]) == 1:
                raise two_readings(commas, with_decimals)
        usable = others
    if not usable:
        return None
    # A mark that is on every line is meant, even if some lines are ragged.
    best = max((len(each.cut), -each.misfits) for each in usable)
    tied = [each for each in usable if (len(each.cut), -each.misfits) == best]
    if len(tied) == 1 or tied[0].separator == "\t":  # a tab is never there by accident
        return tied[0]
    with_numbers = [each for each in tied if each.numeric]
    if len(with_numbers) == 1:
        return with_numbers[0]
    raise two_readings(*tied[:2])


def _are_decimal_commas(spacing: Trial, commas: Trial) -> bool:
    """Whether commas that stand only between digits, as in 7,5 8,25, are decimal marks."""
    if spacing.misfits != commas.misfits or spacing.rows == commas.rows:
        return len(spacing.cut) > len(commas.cut) or commas.fuses_numbers
    if spacing.separator == ALIGNED or has_wide_gap(spacing.lines[-1]):
        return True
    raise two_readings(commas, spacing)


def _spacing_beats(spacing: Trial, mark: Trial) -> bool:
    """Whether white space is the separator, although most lines also hold a mark."""
    if mark.fuses_numbers and spacing.misfits <= mark.misfits:
        return True
    if mark.separator == "," and spacing.cuts_most and spacing.keeps_in_numbers(","):
        return _are_decimal_commas(spacing, mark)
    hides_measurements = any("." in cell and is_number(cell) for cell in spacing.cells)
    both_fit = not spacing.misfits and not mark.misfits
    if both_fit and hides_measurements and not mark.numeric and mark.separator != "\t":
        raise two_readings(mark, spacing)
    if spacing.misfits or not mark.misfits:
        return False
    if mark.separator == "\t":  # tabs that line columns up
        return [tuple(filter(None, row)) for row in mark.rows] == spacing.rows
    if len(mark.rows[0]) > 1:
        return False
    # Only spaces cut the first line too. It is a header, and no title, if the rest bear that out.
    has_wide_gaps = all(has_wide_gap(line) for line in spacing.lines[1:])
    if has_wide_gaps or all(ends_in_numbers(row[-1]) for row in mark.cut):
        return True
    if spacing.numeric and not mark.numeric:
        raise two_readings(mark, spacing)
    return False


def _check_brackets(trial: Trial) -> None:
    """A mark that parts the header is the separator, and so it must not stand in a bracket."""
    header = trial.rows[0]
    if trial.splits_brackets and len(header) > 1 and not splits_a_bracket(header):
        raise ReadingError(
            f"The separator also stands inside brackets, as in {quoted(trial.lines[-1])}. "
            "Put such cells in quotation marks, or give each number a column of its own.",
            "separator",
        )


def _is_one_column(lines: list[str]) -> bool:
    """Whether one heading stands over quantities such as 1,72 or 12 500 or 5 kg."""
    heading = lines[0]
    body = [line.strip() for line in lines[1:]]
    if "," in heading or "\t" in heading or holds_several_numbers(heading) or not body:
        return False
    if any(" " in line for line in body) and (" " in heading.rstrip() or is_number(heading)):
        return False
    return not any(map(is_word, body))


def _ragged_mark(marks: list[Trial], spacing: Trial, *, baskets: bool) -> str | None:
    """A mark that is on too few lines to be sure, where spaces fit no better."""
    if not marks or (spacing.cut and not spacing.misfits and not baskets):
        return None
    commonest = max(marks, key=lambda trial: len(trial.cut))
    _check_brackets(commonest)
    is_common = baskets or 4 * len(commonest.cut) >= len(commonest.rows)
    is_decimal = spacing.keeps_in_numbers(commonest.separator)
    if is_common and not commonest.splits_brackets and not is_decimal:
        return commonest.separator
    return None


def choose_separator(lines: list[str], *, baskets: bool = False) -> str:
    """The separator of some lines. Those of `baskets` need not be cut alike."""
    sample = sample_of(lines)
    if not any(split_lines(sample, SPACES)):
        return ONE_COLUMN
    written, block = list(filter(None, sample)), main_block(sample)
    if not baskets and (_is_one_column(written) or _is_one_column(block)):
        return ONE_COLUMN
    if _is_headed_csv(written) or _is_headed_csv(block):
        return ","
    marks = [Trial(mark, block) for mark in _MARKS if any(mark in line for line in block)]
    marks = [trial for trial in marks if trial.cut]
    if baskets and not marks:
        return SPACES

    mark = _best_mark(marks)
    spacing, rival = best_spacing(block)
    if mark is None:
        ragged = _ragged_mark(marks, spacing, baskets=baskets)
        if ragged:
            return ragged
        if not are_columns(spacing):
            for trial in marks:
                _check_brackets(trial)
            return ONE_COLUMN
    elif not _spacing_beats(spacing, mark):
        return mark.separator
    if rival:
        raise two_readings(spacing, rival)
    return spacing.separator
