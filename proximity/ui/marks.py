"""The working in the colours and shapes of the picture, for the screen alone.

KaTeX takes no class names, so each mark is written as a colour. `browser/marks.css` knows these
colours, and puts the theme's own in their place.
"""

import re

_COLOURS = {
    "x": "#0b63a8",
    "y": "#a84c00",
    "n_{11}": "#00704f",
    "n_{10}": "#0b63a9",
    "n_{01}": "#a84c01",
    "n_{00}": "#5a616b",
}
# A count, or an x or a y that is neither part of a word nor a subscript.
_LETTER = re.compile(r"(n_\{[01][01]\})|(?<![A-Za-z\\_])(?<!_\{)([xy])(?:_k)?(?![A-Za-z])")
_INTRODUCTION = re.compile(r"(n_\{[01][01]\}|x|y) (?:=|\\approx) [^A-Za-z]")
_SWATCH = r"\rule{0.65em}{0.65em}"


def _coloured(letter: re.Match[str]) -> str:
    return rf"\textcolor{{{_COLOURS[letter[1] or letter[2]]}}}{{{letter[0]}}}"


def with_marks(latex: str) -> str:
    r"""The letters in their colours. One that is being given its value also gets its shape.

    >>> print(with_marks(r"\max_{k} x_k + P_y"))
    \max_{k} \textcolor{#0b63a8}{x_k} + P_y
    """
    coloured = _LETTER.sub(_coloured, latex)
    introduced = _INTRODUCTION.match(latex)
    if not introduced:
        return coloured
    return rf"\textcolor{{{_COLOURS[introduced[1]]}}}{{{_SWATCH}}}\,{coloured}"
