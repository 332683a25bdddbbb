"""Choosing a node for a homework question, and seeing its rows."""

from itertools import pairwise

from id3core.data.table import Column, Table
from id3core.learn.options import Test, midpoint
from id3core.present import fragments
from id3core.present.display import Display
from id3core.present.homework.tree_feedback import place_name
from id3core.present.names import condition
from id3core.teach.homework.places import Place

MOST_VALUES = 50  # of one column; any other condition can still be typed
MOST_ROWS = 30


def condition_menu(table: Table) -> list[str]:
    """Each value of each category, then each side of each threshold."""
    columns = sorted(table.attributes, key=lambda column: column.is_numeric)
    found = (
        condition(test, side) for column in columns for test in _tests(column) for side in range(test.width)
    )
    return list(dict.fromkeys(found))


def _tests(column: Column) -> list[Test]:
    if len(column.values) > MOST_VALUES:
        return []
    if column.numbers is None:
        return [Test(column)]
    return [Test(column, threshold=midpoint(low, high)) for low, high in pairwise(column.numbers.tolist())]


def place_rows_html(place: Place, display: Display) -> str:
    if not len(place.reach):
        return ""
    rows = fragments.reach_table(place.table, place.reach, display, MOST_ROWS)
    title = (
        display.html("homework.rows_at", place=place_name(place))
        if place.parent
        else display.html("homework.all_rows")
    )
    return f'<div class="node-rows"><p>{title}</p>{rows}</div>'
