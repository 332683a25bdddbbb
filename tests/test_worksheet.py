"""Marking a whole working."""

import pytest
from test_checking import table

from id3core.present.display import Display
from id3core.present.homework.feedback import Reveal, feedback_text
from id3core.teach.homework.places import Place
from id3core.teach.homework.problem import Problem
from id3core.teach.homework.worksheet import cells, mark

SIGNS = {"right": "+", "rounding": "~", "wrong": "x", "carried": ">", "unreadable": "?"}


def marked(sheet, name="weather_nominal", attribute="outlook"):
    """`sheet` has the boxes in order, with _ for an empty one."""
    place = Place.of(table(name))
    problem = Problem.at(place, place.test(attribute))
    boxes = zip(cells(problem, by_ratio=True), sheet.replace("|", " ").split(), strict=False)
    return mark(problem, {cell: typed for cell, typed in boxes if typed != "_"})


# The node's counts and entropy | each branch's counts, entropy and term | the four totals
@pytest.mark.parametrize(
    ("sheet", "signs"),
    [
        ("5 9 .940 | 3 2 .971 .347 | 0 4 0 0 | 2 3 .971 .347 | .694 .247 1.577 .156", "+" * 19),
        ("_ _ .940 | _ _ _ _ | _ _ _ _ | _ _ _ _ | .694 .246", "++~"),
        ("_ _ .94 | _ _ .97 .35 | _ _ _ _ | _ _ .97 .35 | .70 .24", "+++++~~"),
        # A miscount in one branch, and all that follows from it
        ("5 9 .940 | 3 2 .971 .347 | 0 4 0 0 | 1 4 .722 .258 | .605 .335 1.577 .212", "+" * 11 + "xx>>>>+>"),
        # A row that was missed, with the weights still out of 14
        ("_ _ _ | 3 1 .811 .232 | _ _ _ _ | _ _ _ _ | .579 .361", "+x>>>>"),
        # A wrong entropy at the node spoils only the gain
        ("_ _ .840 | _ _ .971 _ | _ _ _ _ | _ _ _ _ | .694 .146", "x++>"),
        # One branch's slip does not excuse another's
        ("_ _ _ | _ _ .871 _ | _ _ _ _ | _ _ .871 .311", "xx>"),
        # Base 10 all the way, with the lines between left empty
        ("_ _ .283 | _ _ _ _ | _ _ _ _ | _ _ _ _ | _ .074", "x>"),
        # A second mistake is a mistake
        ("_ _ .840 | _ _ _ _ | _ _ _ _ | _ _ _ _ | .694 .5", "x+x"),
        ("_ _ oops | _ _ _ _ | _ _ _ _ | _ _ _ _ | _ .247", "?+"),
        ("0 0 _ | -3 9e99 1 _ | _ _ _ _ | _ _ _ _ | _ .9 0 .9", "xxxxxxxx"),
    ],
)
def test_each_entry_gets_its_verdict(sheet, signs):
    verdicts = marked(sheet).verdicts.values()
    assert "".join(SIGNS[verdict.status] for verdict in verdicts) == signs
    for language in ("en", "zh"):
        assert all(feedback_text(verdict, Display(language), Reveal.WORKING) for verdict in verdicts)


def test_the_first_wrong_step_is_the_earliest():
    first = marked("_ _ .940 | _ _ .971 .971 | _ _ _ _ | _ _ _ _ | 1.318 .9").first_wrong
    assert (first.cell.step, first.cell.branch, first.causes) == ("terms", 0, ["weighted_for_plain"])


def test_a_second_mistake_is_explained_from_the_students_own_figures():
    gain = list(marked("_ _ .840 | _ _ _ _ | _ _ _ _ | _ _ _ _ | .694 -.146").verdicts.values())[-1]
    assert (gain.status, gain.causes) == ("wrong", ["sign"])


def test_counts_that_are_right_rule_out_a_miscount():
    assert marked("_ _ .863").first_wrong.causes == ["miscount"]
    verdict = marked("5 9 .863").first_wrong
    assert verdict.causes == []
    assert "arithmetic of this very line" in feedback_text(verdict, Display())


def test_with_missing_cells_the_sheet_has_the_gain_before_scaling():
    sheet = "6 8 .985 | _ _ _ _ | _ _ _ _ | _ _ _ _ | .679 .306 .252"
    verdicts = marked(sheet, "watermelon_2_0_alpha", "色泽").verdicts.values()
    assert [verdict.status for verdict in verdicts] == ["right"] * 6
