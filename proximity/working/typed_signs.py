"""One spelling for each sign of typed maths, from a keyboard, a calculator or a copied formula."""

import re
import unicodedata


class AmbiguousError(ValueError):
    """The text has two readings. The arguments are an unmistakable way to type each."""


# Copying a formula from a page drops its root signs and fraction bars, and leaves this trace.
_TRACE_OF_A_STACK = r"\s\u200b"
SIGN_WAS_LOST = "\ufffd"
_SIGNS = str.maketrans(
    dict.fromkeys("−‐‑‒–—―", "-")
    | dict.fromkeys("÷⁄∕", "/")
    | dict.fromkeys("≃≅", "≈")
    | dict.fromkeys("✕⨯", "×")
    | dict.fromkeys("∙•", "·")
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\u2061\ufeff", "")  # these are invisible
    | {"∗": "*", "\u2062": "*", "∣": "|", "ᴇ": "e", "٫": ".", "∛": "³√", "∜": "⁴√"}
)
_LATEX = {
    "approx": "≈",
    "cdot": " · ",
    "times": "×",
    "div": "/",
    "ne": "≠",
    "lvert": "|",
    "rvert": "|",
    "left": "",
    "right": "",
    "%": "%",
    ",": " ",
    " ": " ",
}
_RAISED = "[⁰¹²³⁴-⁹⁺⁻]+"
_FRACTION_SIGNS = "[¼-¾⅐-⅞]"
_RAISED_POINT = re.compile(r"(?<![\d.,·^])(\d+)·(\d+)(?![\d·]|[.,]\d)")
_GROUPED_DIGITS = re.compile(
    r"(?<![\d.,])(?:[1-9]\d{0,2}(?: \d{3})+|\d*[.,](?:\d{3} )+\d{1,4}(?![.,/]))(?!\d)"
)


def _compatible(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_SIGNS)


def _without_latex(text: str) -> str:
    if text.startswith("$") and text.endswith("$"):
        text = text.strip("$")
    text = text.replace("{,}", ",").replace(r"\rvert{}", "|").replace(r"\sqrt[", " root[")
    return re.sub(r"\\([a-z]+|[%, ])", lambda found: _LATEX.get(found[1], found[0]), text)


def _root_or_power(found: re.Match[str]) -> str:
    operand, digits, root = found[1], _compatible(found[2]), found[3]
    if operand and root:
        operand = "(…)" if operand == ")" else operand
        raise AmbiguousError(f"{operand}{found[2]} × √…", f"{operand} × {found[2]}√…")
    return f" root[{digits}]" if root else f"{operand}^({digits})"


def _vulgar_fraction(found: re.Match[str]) -> str:
    whole, fraction = found[1], _compatible(found[2])
    return f"({whole}+{fraction})" if whole else f"({fraction})"


def with_usual_signs(text: str) -> str:
    """The text in lower case, with every sign that has several spellings in its usual one.

    >>> with_usual_signs("２×10⁻¹ − 1½")
    '2×10^(-1) - (1+1/2)'
    """
    text = re.sub(_TRACE_OF_A_STACK, SIGN_WAS_LOST, text)
    text = _without_latex(text.strip()).translate(_SIGNS)
    # Unicode's own folding would turn 2² into 22 and 1½ into 11/2, so these go first.
    text = re.sub(rf"((?:[\d.]+|\))?)({_RAISED})(√?)", _root_or_power, text)
    text = re.sub("[₀-₉]+", lambda found: f"_({_compatible(found[0])})", text)
    text = re.sub(rf"(?<![\d.,])(?:(\d+)\s?)?({_FRACTION_SIGNS})", _vulgar_fraction, text)
    letters = (sign if unicodedata.category(sign) == "No" else _compatible(sign) for sign in text)
    text = "".join(letters).lower().replace("**", "^").strip()
    return re.sub("^~", "≈", text)


def _point_or_product(found: re.Match[str]) -> str:
    """A raised dot with no spaces is a decimal point in Britain, and a product elsewhere."""
    form, whole, rest = found.string, found[1], found[2]
    is_power_of_ten = rest == "10" and form[found.end() :].startswith("^")
    if is_power_of_ten or "." in form:
        return found[0]
    is_alone = re.fullmatch(r"[-+]?\d+·\d\d+[1-9]", form)  # as an answer to three places is
    if whole == "0" or re.match(r"0\d", rest) or is_alone:
        return f"{whole}.{rest}"
    raise AmbiguousError(f"{whole}.{rest}", f"{whole} × {rest}")


def _refuse_lowered_exponent(form: str) -> None:
    """Copying a formula from a page turns 2 × 10⁻³ into 2×10−3, and 1.5 × 10¹² into 1.5×1012."""
    if found := re.fullmatch(r"(.*×\s*10)\s*-(\d+)((?![\d.,]).*)", form):
        start, digits, rest = found.groups()
        raise AmbiguousError(f"{start}^-{digits}{rest}", f"{start} - {digits}{rest}")
    if found := re.fullmatch(r"(-?\d\.\d+)\s*×\s*10([1-9]\d+)", form):
        front, digits = found.groups()
        raise AmbiguousError(f"{front}×10^{digits}", f"{front} * 10{digits}")


def with_usual_digits(form: str) -> str:
    """One side of an equation, with its decimal points lowered and its groups of digits joined.

    >>> with_usual_digits("0·2"), with_usual_digits("7.806 048 357"), with_usual_digits("2 · 3")
    ('0.2', '7.806048357', '2 · 3')
    """
    form = re.sub(r"^(-?0)⋅(\d+)$", r"\1.\2", form.strip())
    form = _RAISED_POINT.sub(_point_or_product, form).replace("⋅", "·")
    if mixed := re.fullmatch(r"([-+]?)(\d+) +(\d+)/(\d+)", form):
        sign, whole, top, bottom = mixed.groups()
        if int(top) < int(bottom):
            if len(top) == 3:
                raise AmbiguousError(f"{sign}({whole} + {top}/{bottom})", form.replace(" ", ""))
            return f"{sign}({whole}+{top}/{bottom})"
    # The first pass joins a whole part, and the second finds the decimals that follow it.
    for _ in range(2):
        form = _GROUPED_DIGITS.sub(lambda found: found[0].replace(" ", ""), form)
    form = re.sub(r"^(-?\d(?:\.\d+)?×10)\s+(-?\d+)$", r"\1^\2", form)  # spaced as a page copies it
    _refuse_lowered_exponent(form)
    return form
