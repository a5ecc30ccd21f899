"""An expression tree as LaTeX, with an estimate of how wide it will be."""

import re
from typing import NamedTuple

from proximity.working.numerals import numeral
from proximity.working.tree import ALONG_AXIS, Expr

# How tightly a piece of LaTeX holds together, loosest first.
SUM, SIGNED, PRODUCT, FRACTION, ATOM = range(5)


class Printed(NamedTuple):
    """LaTeX, how tightly it binds, and its width in em."""

    latex: str
    binding: int
    width: float


def _bracketed(part: Printed, unless_binding: int) -> Printed:
    if part.binding >= unless_binding:
        return part
    return Printed(_fenced("(", part.latex, ")"), ATOM, part.width + 0.9)


def _fenced(left: str, inside: str, right: str) -> str:
    tall = r"\frac" in inside or r"\sum" in inside
    return rf"\left{left}{inside}\right{right}" if tall else f"{left}{inside}{right}"


def _leaf(expr: Expr) -> Printed:
    if expr.op != "number":
        letters = re.sub(r"\\(mathrm|text|bar|operatorname)|[{}_^]", "", expr.name)
        width = 0.3 + 0.4 * len(re.sub(r"\\[A-Za-z]+", "x", letters))
        return Printed(expr.name, ATOM, width)
    written = numeral(expr.values[0])
    negative = written.latex.startswith("-")
    binding = SIGNED if negative else FRACTION if written.compound else ATOM
    return Printed(written.latex, binding, written.width)


def _chain(sign: str, parts: list[Printed]) -> Printed:
    rest = [_bracketed(part, PRODUCT) for part in parts[1:]]
    latex = f" {sign} ".join(part.latex for part in [parts[0], *rest])
    return Printed(latex, SUM, parts[0].width + sum(part.width + 1.25 for part in rest))


def _product(expr: Expr, a: Printed, b: Printed) -> Printed:
    a, b = _bracketed(a, PRODUCT), _bracketed(b, PRODUCT)
    has_letter = any(part.name for part in expr.args[1].walk())
    side_by_side = has_letter and not b.latex[0].isdigit()
    latex = a.latex + (r"\," if side_by_side else r" \cdot ") + b.latex
    return Printed(latex, PRODUCT, a.width + b.width + 0.7)


def _power(base: Printed, exponent: str) -> Printed:
    base = _bracketed(base, ATOM)
    width = base.width + 0.4 * len(re.sub(r"\\[a-z]+", "x", exponent))
    return Printed(f"{base.latex}^{{{exponent}}}", FRACTION, width)


def _root(expr: Expr, value: Printed, order: Printed) -> Printed:
    if expr.args[1].op != "number" or not order.latex.isdigit():
        return _power(value, "1/" + _bracketed(order, ATOM).latex)
    index = "" if order.latex == "2" else f"[{order.latex}]"
    return Printed(rf"\sqrt{index}{{{value.latex}}}", FRACTION, value.width + 1.2)


def printed(expr: Expr) -> Printed:
    """Print an expression, with only the brackets that it needs."""
    if expr.name or expr.op == "number":
        return _leaf(expr)
    parts = [printed(arg) for arg in expr.args]
    a, b = parts[0], parts[-1]
    width = sum(part.width for part in parts)
    match expr.op:
        case "+" | "-":
            return _chain(expr.op, parts)
        case "*":
            return _product(expr, a, b)
        case "/" | "share":
            latex = rf"\frac{{{a.latex}}}{{{b.latex}}}"
            return Printed(latex, FRACTION, max(a.width, b.width) + 0.3)
        case "^":
            return _power(a, b.latex)
        case "root":
            return _root(expr, a, b)
        case "sqrt":
            return Printed(rf"\sqrt{{{a.latex}}}", FRACTION, width + 1.1)
        case "log":
            name = r"\ln" if len(parts) == 1 else rf"\log_{{{b.latex}}}"
            return Printed(f"{name} {_bracketed(a, ATOM).latex}", PRODUCT, width + 2.6)
        case "neg":
            return Printed("-" + _bracketed(a, PRODUCT).latex, SIGNED, width + 0.8)
        case "abs":
            return Printed(_fenced(r"\lvert ", a.latex, r"\rvert{}"), ATOM, width + 0.6)
        case "differs":
            return Printed(rf"[{a.latex} \ne {b.latex}]", ATOM, width + 2)
        case "max" | "min":
            inside = _fenced("(", r",\ ".join(part.latex for part in parts), ")")
            return Printed(rf"\{expr.op}{inside}", FRACTION, width + 2 + 0.8 * len(parts))
    axis = expr.args[0].axis
    name = r"\sum" if ALONG_AXIS[expr.op] == "+" else r"\max"
    latex = rf"{name}_{{{axis.index if axis else ''}}} {_bracketed(a, PRODUCT).latex}"
    return Printed(latex, PRODUCT, width + 2)
