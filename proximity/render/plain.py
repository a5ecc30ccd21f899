"""Steps as plain Unicode text, for a terminal. It knows only the LaTeX that the library writes."""

import re
from collections.abc import Iterable, Iterator

from proximity.working.steps import Maths, Step, Table, Text, spans

_SIGNS = {
    **{"approx": "≈", "cdot": "·", "times": "×", "ne": "≠", "le": "≤", "ge": "≥", "infty": "∞"},
    **{"sum": "∑", "Sigma": "Σ", "lambda": "λ", "phi": "φ", "rho": "ρ", "kappa": "κ", "top": "ᵀ"},
    **{"lvert": "|", "rvert": "|", "to": "→", "dots": "…", "quad": "  ", "\\": "; "},
    **{",": " ", " ": " ", "left": "", "right": "", "mathrm": "", "text": "", "operatorname": ""},
    "allowbreak": "",
}
_RAISED = str.maketrans("0123456789−ᵀλ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ᵀλ")
_LOWERED = str.maketrans("0123456789ijk", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖ")
_TOKEN = re.compile(
    r"\\[lr]vert |\\(?:begin|end)\{\w+\}|\\sqrt\[\d+\]|\\[A-Za-z]+|\\.|.", re.DOTALL
)


def _grouped(text: str) -> str:
    return text if re.fullmatch(r"√?[\w.]+|\|[^|]+\|", text) else f"({text})"


def _group(tokens: Iterator[str]) -> str:
    return "".join(_read(token, tokens) for token in iter(lambda: next(tokens, "}"), "}"))


def _argument(tokens: Iterator[str]) -> str:
    return _read(next(token for token in tokens if token != " "), tokens).strip()


def _read(token: str, tokens: Iterator[str]) -> str:
    if token == "{":
        return _group(tokens)
    if token in (r"\frac", r"\tfrac", r"\dfrac"):
        return f"{_grouped(_argument(tokens))}/{_grouped(_argument(tokens))}"
    if token in (r"\binom", r"\tbinom"):
        return f"C({_argument(tokens)}, {_argument(tokens)})"
    if token.startswith(r"\sqrt"):
        return token[6:-1].translate(_RAISED) + "√" + _grouped(_argument(tokens))
    if token == r"\bar":
        return _argument(tokens) + "\u0304"
    if token in ("^", "_"):
        script = _argument(tokens)
        if re.fullmatch("[0-9−ᵀ]+" if token == "^" else "[0-9ijk]+", script):
            return script.translate(_RAISED if token == "^" else _LOWERED)
        return token + _grouped(script)
    if token.startswith((r"\begin", r"\end")):
        return "[" if token.startswith(r"\begin") else "]"
    if token.startswith("\\"):
        return _SIGNS.get(token[1:].strip() or " ", token[1:])
    return {"-": "−", "&": ","}.get(token, token)


def maths_as_text(latex: str) -> str:
    r"""LaTeX as one line of text.

    >>> maths_as_text(r"\sqrt{(-8)^{2} + \frac{1}{2}}")
    '√((−8)² + 1/2)'
    """
    text = _group(iter(_TOKEN.findall(re.sub(r"\[[\d.]+em\]", "", latex))))
    return re.sub(r" +(?=[,;\])])|(?<=\[) +", "", " ".join(text.split()))


def inline(prose: str) -> str:
    """One piece of prose."""
    return "".join(maths_as_text(part) if maths else part for maths, part in spans(prose))


def _block(step: Step) -> str:
    match step:
        case Text(prose):
            return inline(prose)
        case Maths(left, lines):
            start = maths_as_text(left) + " "
            return start + ("\n" + " " * len(start)).join(map(maths_as_text, lines))
        case Table(header, rows):
            cells = [list(map(inline, row)) for row in (header, *rows)]
            first, *rest = (max(map(len, column)) for column in zip(*cells, strict=True))
            return "\n".join(
                "  ".join([row[0].ljust(first), *map(str.rjust, row[1:], rest)]) for row in cells
            )


def to_text(steps: Iterable[Step]) -> str:
    """A whole walkthrough."""
    return "\n\n".join(map(_block, steps))
