"""Each textbook's symbols.

In a template, {S} is a set of rows, {A} an attribute and {n} the class counts. What follows _ is lowered, and
what follows ^ is raised.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Notation:
    entropy: str
    remainder: str | None  # None where the book writes the sum out
    gain: str
    split_info: str = "SplitInfo({S}, {A})"
    gain_ratio: str = "GainRatio({S}, {A})"
    gini: str = "Gini({S})"
    gini_index: str = "Gini({S}, {A})"
    gini_gain: str = "ΔGini({S}, {A})"
    error: str = "Error({S})"
    error_index: str = "Error({S}, {A})"
    error_gain: str = "ΔError({S}, {A})"
    rows: str = "S"
    attribute: str = "A"
    branch: str = "{S}_{A}"  # the rows that take a branch; here {A} is its value


NOTATIONS = {
    "plain": Notation("H({S})", "H({S} | {A})", "Gain({S}, {A})"),
    "quinlan": Notation("I({n})", "E({A})", "gain({A})", "IV({A})", "ratio({A})", rows="C"),
    "tutorials": Notation("Entropy({S})", "Entropy({S}, {A})", "IG({S}, {A})"),
    "mitchell": Notation("Entropy({S})", None, "Gain({S}, {A})", "SplitInformation({S}, {A})"),
    "han": Notation(
        "Info({S})",
        "Info_{A}({S})",
        "Gain({A})",
        "SplitInfo_{A}({S})",
        "GainRatio({A})",
        gini_index="Gini_{A}({S})",
        gini_gain="ΔGini({A})",
        rows="D",
    ),
    "russell": Notation(
        "H({S})", "Remainder({A})", "Gain({A})", "SplitInfo({A})", "GainRatio({A})", rows="E"
    ),
    "zhou": Notation(
        "Ent({S})",
        None,
        "Gain({S}, {A})",
        "IV({A})",
        "Gain_ratio({S}, {A})",
        gini_index="Gini_index({S}, {A})",
        rows="D",
        attribute="a",
        branch="{S}^{A}",
    ),
    "li": Notation("H({S})", "H({S} | {A})", "g({S}, {A})", "H_{A}({S})", "g_{R}({S}, {A})", rows="D"),
}
