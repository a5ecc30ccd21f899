"""A plain model of progress: one student, one thing after another. It uses none of our code."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

# For some of the course's problems: the type, the answer, and slips with their ids. The last two
# rows of the first table differ by 1, 0, 1, 0 and 1, so three slips of course-3 all give 3.
COURSE_KEY = {
    "course-1": ("euclidean", "3.162", {"10": "no-root", "1": "dropped-last-attribute"}),
    "course-3": ("euclidean", "1.732", {"3": "no-root"}),
    "course-11": ("euclidean", "8.944", {"80": "no-root", "8": "dropped-last-attribute"}),
    "course-14": ("simple_matching", "0.7", {"7": "count-for-share", "0.3": "gave-distance"}),
}
UNREADABLE, PLAIN_WRONG = "no idea", "-98765"


def texts_for(address):
    _, right, slips = COURSE_KEY[address]
    return [right, *slips, UNREADABLE, PLAIN_WRONG]


@dataclass
class Sheet:
    typed: str | None = None
    help: int = 0
    solved: bool = False
    marked: bool = False
    mistakes: set = field(default_factory=set)


class Markbook:
    def __init__(self, key=COURSE_KEY):
        self.key = key
        self.clear()

    def clear(self):
        self.sheets = defaultdict(Sheet)
        self.results = defaultdict(str)

    def _mark(self, address, first_time):
        if not self.sheets[address].marked:
            self.sheets[address].marked = True
            self.results[self.key[address][0]] += "1" if first_time else "0"

    def answer(self, address, text):
        _, right, slips = self.key[address]
        sheet = self.sheets[address]
        sheet.typed = text
        if sheet.solved or text == UNREADABLE:
            return
        self._mark(address, text == right and sheet.help < 2)
        sheet.solved = text == right and sheet.help < 3
        if text in slips:
            sheet.mistakes.add(slips[text])

    def ask_for_help(self, address, stage):
        self.sheets[address].help = max(self.sheets[address].help, stage)
        if stage == 3:
            self._mark(address, False)

    def totals(self):
        totals = {}
        for name, results in self.results.items():
            sheets = [s for address, s in self.sheets.items() if self.key[address][0] == name]
            solved = sum(sheet.solved for sheet in sheets)
            mistakes = Counter(mistake for sheet in sheets for mistake in sheet.mistakes)
            totals[name] = (len(results), solved, results[-5:], dict(mistakes))
        return totals
