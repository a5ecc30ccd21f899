"""What each quantity of a working is called, and how it is found, in a beginner's words.

A quantity that is not listed here goes by the name that its formula gave it, so a new measure
needs nothing from this file.
"""

from typing import NamedTuple

from proximity.errors import listed
from proximity.measures.numeric.inverse_steps import INVERTING
from proximity.working.board import RESULT
from proximity.working.quantities import Quantity
from proximity.working.tree import ALONG_AXIS, Expr, body_of


class Words(NamedTuple):
    """Plain text, where {x} and {y} stand for the two objects' names.

    `each` is the prompt for one entry of a vector or a table, where {at} says which.
    """

    title: str
    how: str
    each: str = ""
    is_count: bool = False


_PAIRS_IN_A_GROUP = "A group of c objects holds c(c − 1)/2 pairs."
_BY_NAME = {
    "gap": Words(
        "The gap between {x} and {y}", "Subtract one value from the other, and drop any minus sign."
    ),
    "gaps": Words(
        "The gaps: {x} minus {y}",
        "In each attribute, take the value of {x} and subtract the value of {y}. Keep the sign.",
        "The gap in {at}: {x} minus {y}",
    ),
    "absolute gaps": Words(
        "The gaps between {x} and {y}, without their signs",
        "In each attribute, subtract one value from the other, and drop any minus sign.",
        "The gap in {at}, without its sign",
    ),
    "means": Words(
        "The mean of each attribute",
        "Add the attribute's values over all the objects, and divide by the number of objects.",
        "The mean of {at}",
    ),
    "sums of squares": Words(
        "The sums of squared deviations",
        "A deviation is a value minus its attribute's mean. Square each deviation, and add the "
        "squares over all the objects.",
        "The sum of the squared deviations of {at}",
    ),
    "variances": Words(
        "The variance of each attribute",
        "Divide the sum of squared deviations by N − 1, where N is the number of objects.",
        "The variance of {at}",
    ),
    "sums of products": Words(
        "The sums of products of deviations",
        "A deviation, u, is a value minus its attribute's mean. For each object, multiply its "
        "deviations in the two attributes. Then add those products, keeping their signs.",
        "The sum of the products of the deviations of {at}",
    ),
    "covariance": Words(
        "The covariance matrix",
        "Divide each sum of products by N − 1, where N is the number of objects. The covariance of "
        "an attribute with itself is its variance.",
        "The covariance of {at}",
    ),
    "determinant": Words(
        "The determinant of the covariance matrix",
        "Multiply the two variances on the diagonal. Then subtract the square of the covariance.",
    ),
    "inverse": Words(
        "The inverse of the covariance matrix",
        INVERTING,
        "The entry of the inverse in {at}",
    ),
    "large inverse": Words(
        "The inverse of the covariance matrix",
        "Write the identity matrix beside Σ. Do the same row operations on both until Σ has become "
        "the identity. The other matrix is then the inverse. A calculator may do this for you.",
        "The entry of the inverse in {at}",
    ),
    "products": Words(
        "The inverse times the gaps, called v",
        "Take one row of the inverse. Multiply its first number by the first gap, its second "
        "number by the second gap, and so on. Add the results.",
        "The entry of v (the inverse times the gaps) for {at}",
    ),
    "counts": Words(
        "The 2×2 table of counts",
        "Go through the attributes one at a time. Each belongs in exactly one cell, according to "
        "whether {x} has it and whether {y} has it.",
        "The number of attributes that {at}",
        is_count=True,
    ),
    "pair counts": Words(
        "The 2×2 table of pairs",
        "First count the pairs that are together in both clusterings. Subtract that from the pairs "
        "together in {x}, to get those together only in {x}. Do the same for {y}. All the other "
        "pairs are apart in both.",
        "The number of pairs that are {at}",
        is_count=True,
    ),
    "n11": Words(
        "The number of pairs that are together in both clusterings",
        f"Find each group of objects that share a cluster in both. {_PAIRS_IN_A_GROUP} Add the "
        "pairs of all those groups.",
        is_count=True,
    ),
    "all pairs": Words(
        "The total number of pairs of objects",
        "N objects make N(N − 1)/2 pairs, because the order within a pair does not matter.",
        is_count=True,
    ),
    "contingency": Words(
        "The contingency table",
        "Each row is a cluster of {x}, and each column is a cluster of {y}. In each cell, count "
        "the objects that are in both of those clusters.",
        "The number of objects in {at}",
        is_count=True,
    ),
    "pairs in cells": Words(
        "The pairs within each cell of the contingency table",
        f"The objects of one cell are together in both clusterings. {_PAIRS_IN_A_GROUP}",
        "The number of pairs in {at}",
        is_count=True,
    ),
    "expected pairs": Words(
        "The number of pairs that chance would put together in both",
        "Multiply the pairs together in {x} by the pairs together in {y}, and divide by the number "
        "of pairs in all.",
    ),
    "maximum": Words(
        "The maximum that the index is compared with",
        "Each clustering has its own number of pairs, or its own entropy. Take the mean of the "
        "two, unless the question asks for the smaller or the larger.",
    ),
    "information": Words(
        "The mutual information",
        "Each cell of the contingency table that is not empty gives one term. Add the terms.",
    ),
    "expected information": Words(
        "The mutual information expected by chance",
        "It is the mean over all shuffles of the labels, which takes a computer to find.",
    ),
    "majorities": Words(
        "The largest cell of each column",
        "Each column of the contingency table is a cluster of {y}. Count how many of its objects "
        "come from each cluster of {x}, and keep the largest count.",
        "The largest cell in {at}",
        is_count=True,
    ),
    "matched cells": Words(
        "The cells of the best matching",
        "Choose cells of the contingency table, no two in one row or column, so that their total "
        "is as large as it can be.",
        "The number of objects in {at}",
        is_count=True,
    ),
    "scores": Words(
        "Each attribute's own dissimilarity, from 0 to 1",
        "A category scores 0 if the two values are the same, and 1 if not. A rank or a number "
        "scores its gap, divided by the largest gap that its range allows.",
        "The dissimilarity in {at}",
    ),
    "similarities": Words(
        "The similarity in each attribute",
        "An attribute scores 1 if the two values are the same, and 0 if they differ.",
        "The similarity in {at}",
        is_count=True,
    ),
    "mismatches": Words(
        "The number of mismatches",
        "Count the attributes that one of the two has and the other does not.",
        is_count=True,
    ),
    "attributes needed": Words(
        "The number of attributes needed in all",
        "The mismatches stay as they are, and must become a fraction 1 − s of all the attributes. "
        "So divide the mismatches by 1 − s.",
        is_count=True,
    ),
    "distances": Words(
        "The distance to each of the others",
        "Find the gap in each attribute, and combine the gaps as this order λ asks.",
        "The distance to {at}",
    ),
    "by order": Words(
        "The Minkowski distance of each order",
        "With λ = 1, add the gaps without their signs. With λ = 2, add their squares and take the "
        "root. As λ → ∞, only the largest gap is left.",
        "The Minkowski distance with {at}",
    ),
    "jaccard": Words(
        "The Jaccard coefficient",
        "Leave out the attributes that neither has. Of the rest, find the fraction that both have.",
    ),
    "simple matching": Words(
        "The simple matching coefficient",
        "Add the two cells where the objects agree, and divide by the number of attributes.",
    ),
}
for _name, _how in {
    "Euclidean": "square the gap in each attribute, add the squares, and take the root",
    "Manhattan": "find the gap in each attribute without its sign, and add the gaps",
    "supremum": "find the gap in each attribute without its sign, and keep the largest",
}.items():
    _BY_NAME[_name.lower()] = Words(
        f"The matrix of {_name} distances",
        f"For each pair of objects, {_how}.",
        f"The {_name} distance between {{at}}",
    )
for _letter in "xy":
    _who = "{" + _letter + "}"
    _BY_NAME |= {
        f"rank of {_letter}": Words(
            f"The rank of {_who}",
            "Number the levels in order, giving 0 to the lowest, 1 to the next, and so on.",
            is_count=True,
        ),
        f"ranks of {_letter}": Words(
            f"The ranks of the values of {_who}",
            "The smallest value in the row has rank 1, the next has rank 2, and so on. Equal "
            "values share the mean of their ranks.",
            f"The rank of {{at}} for {_who}",
        ),
        f"pairs in {_letter}": Words(
            f"The number of pairs that are together in {_who}",
            f"{_PAIRS_IN_A_GROUP} Add the pairs of all the clusters of {_who}.",
            is_count=True,
        ),
        f"entropy of {_letter}": Words(
            f"The entropy of {_who}",
            "For each cluster, multiply its fraction of the objects by the natural logarithm of 1 "
            "over that fraction. Then add.",
        ),
    }
for _letter, _values in {
    "x": "the values of {x}",
    "y": "the values of {y}",
    "a": "the ranks of {x}",
    "b": "the ranks of {y}",
}.items():
    _BY_NAME |= {
        f"mean of {_letter}": Words(
            f"The mean of {_values}", f"Add {_values}, and divide by how many there are."
        ),
        f"deviations of {_letter}": Words(
            f"The deviations of {_values} from their mean",
            f"Subtract their mean from each of {_values}. Keep the sign.",
            f"The deviation from the mean in {{at}}, among {_values}",
        ),
    }
for _number, _ordinal in {1: "first", 2: "second"}.items():
    _BY_NAME[f"deviations of column {_number}"] = Words(
        f"The deviations of the {_ordinal} attribute from its mean",
        f"Subtract the mean of the {_ordinal} attribute from each of its values. Keep the sign.",
        f"The deviation of {{at}} in the {_ordinal} attribute",
    )

# What is added up, and how one term is found, by the letters in a term and its last operation.
_TERMS = {
    ("x_k y_k", "^"): ("the powers of the gaps", "Raise each gap to the power λ"),
    ("x_k y_k", "square"): ("the squared gaps", "Square each gap"),
    ("x_k y_k", "*"): (
        "the products of the two rows (the dot product)",
        "In each attribute, multiply the value of {x} by the value of {y}",
    ),
    ("w_k x_k y_k", "*"): (
        "the weighted terms",
        "Raise each gap to the power that this distance uses, and multiply by its weight",
    ),
    ("s_k^2 x_k y_k", "share"): (
        "the squared gaps, each over its variance",
        "Square each gap, and divide the square by that attribute's variance",
    ),
    ("v_k x_k y_k", "*"): (
        "the gaps times their entries of v (the squared distance)",
        "Multiply each gap by the entry of v for the same attribute",
    ),
    ("x_k", "square"): ("the squares of the values of {x}", "Square each value of {x}"),
    ("y_k", "square"): ("the squares of the values of {y}", "Square each value of {y}"),
    ("u_k", "square"): ("the squared deviations of {x}", "Square each deviation of {x}"),
    ("v_k", "square"): ("the squared deviations of {y}", "Square each deviation of {y}"),
    ("u_k v_k", "*"): (
        "the products of the deviations",
        "In each attribute, multiply the two deviations, keeping their signs",
    ),
    ("u_i v_i", "*"): (
        "the products of the deviations",
        "For each object, multiply its two deviations, keeping their signs",
    ),
    ("d_k", "column"): ("the dissimilarities", "Take each attribute's dissimilarity"),
    ("d_k w_k", "*"): (
        "the attributes' dissimilarities",
        "Take each dissimilarity, times its weight if there are weights",
    ),
    ("w_k", "column"): ("the weights", "Take the weight of each attribute that is compared"),
    ("m_j", "column"): ("the largest cells", "Take the largest cell of each column"),
    ("m_i", "column"): ("the matched cells", "Take each cell of the best matching"),
    ("s_k", "column"): ("the similarities", "Take each attribute's score of 1 or 0"),
}
# A formula in feedback is met without the working, so its letters need saying.
_LETTERS = {
    "R": "R is the highest value minus the lowest",
    "n": "n is the number of levels",
    "p": "p is the number of attributes in the data",
    "N": "N is the number of objects",
    "c_{ij}": "cᵢⱼ is the count in row i and column j of the contingency table",
    "a_i": "aᵢ is the total of that row",
    "b_j": "bⱼ is the total of that column",
}
_LAST_STEPS = {
    "sqrt": "The last step is to take the square root.",
    "root": "The last step is to take the root of order λ, which is the power 1/λ.",
    "total": "The last step is to add the terms.",
    "largest": "The last step is to keep the largest of the gaps.",
    "/": "Work out the top and the bottom of the fraction, and then divide.",
}


def _term_words(term: Expr) -> tuple[str, str] | None:
    letters = sorted({part.letter for part in term.walk() if part.letter and part.axis})
    is_square = term.op == "^" and [float(power) for power in term.args[1].values] == [2]
    return _TERMS.get((" ".join(letters), "square" if is_square else term.op))


def _key(quantity: Quantity) -> str:
    """Its name, unless two kinds of quantity go by that name."""
    body = body_of(quantity.entries[0].formula)
    if quantity.name == "gaps" and body.op == "abs":
        return "absolute gaps"
    if quantity.name == "counts" and body.args:
        return "pair counts"
    if quantity.name == "inverse" and not body.args:
        return "large inverse"
    return quantity.name


def _letters_said(formula: Expr) -> str:
    used = {part.letter for part in formula.walk()}
    meanings = [meaning for letter, meaning in _LETTERS.items() if letter in used]
    return f", where {listed(meanings)}" if meanings else ""


def words_for(quantity: Quantity, formula_text: str) -> Words:
    """The words for a quantity. `formula_text` is its formula, for when there are no better."""
    if _key(quantity) in _BY_NAME:
        return _BY_NAME[_key(quantity)]
    body = body_of(quantity.entries[0].formula)
    formula_text = formula_text.replace("{", "{{").replace("}", "}}")
    by_formula = f"The formula is {formula_text}{_letters_said(body)}." if formula_text else ""
    if quantity.name == RESULT and any(part.op == "place of least" for part in body.walk()):
        return Words("The answer", "Give the number of the one whose distance is the smallest.")
    if quantity.name == RESULT:
        return Words("The answer", f"{by_formula} {_LAST_STEPS.get(body.op, '')}".strip())
    if quantity.name.startswith("terms"):
        known = _term_words(body)
        if known:
            return Words(known[0].capitalize(), f"{known[1]}.", "The term for {at}")
        how = f"Each term is {formula_text}{_letters_said(body)}. Work out one term at a time."
        return Words("The terms of the sum", how, "The term for {at}")
    if body.op in ALONG_AXIS and not quantity.entries[0].formula.letter:
        what, how = _term_words(body.args[0]) or ("the terms", "Work out each term")
        if body.op == "largest":
            return Words(f"The largest of {what}", f"{how}. Then keep the largest.")
        title = f"The sum of {what}" if what != "the terms" else f"The sum {formula_text}"
        return Words(title, f"{how}. Then add them all.")
    name = quantity.name.replace("{", "{{").replace("}", "}}")
    if not quantity.name.replace(" ", "").isalpha():  # it has only a letter
        name = "value"
    return Words(f"The {name}", by_formula, f"The {name} for {{at}}")
