"""A quiz's key as CSV."""

from proximity.export.marking import right_band
from proximity.export.quiz import Quiz, reporting
from proximity.export.spreadsheet import as_text, csv_line
from proximity.measures.tiles import Watcher, unwatched


def to_key(quiz: Quiz, watcher: Watcher = unwatched) -> bytes:
    """One row for each question of each worksheet."""
    rows = []
    for sheet in reporting(quiz.worksheets, watcher):
        for number, question in enumerate(sheet.questions, 1):
            band = right_band(question.problem)
            lowest, highest = band.ends
            option = question.problem.choices[int(question.answer) - 1] if question.options else ""
            rows.append(
                {
                    "title": as_text(quiz.title),
                    "variant": sheet.variant,
                    "question": number,
                    "name": question.name,
                    "answer": question.answer,
                    "tolerance": band.tolerance,
                    "lowest": lowest,
                    "highest": highest,
                    "sheet": sheet.code,
                    "option": as_text(option),
                }
            )
    lines = [csv_line(rows[0].keys()), *(csv_line(row.values()) for row in rows)]
    return "".join(lines).encode("utf-8-sig")  # the mark makes Excel read it as UTF-8
