"""New rows, coded as a table's own rows are, so that its tree can classify them."""

import numpy as np
import pandas as pd

from id3core.data.table import UNSEEN, Column, Floats, Table


def encode(table: Table, frame: pd.DataFrame) -> list[Floats]:
    """For each attribute: the codes of a category or the numbers themselves, and NaN for a missing cell."""
    return [_encoded(column, frame[column.name]) for column in table.attributes]


def _encoded(column: Column, cells: pd.Series) -> Floats:
    codes, distinct = pd.factorize(cells)
    known = {} if column.is_numeric else {text.casefold(): code for code, text in enumerate(column.values)}

    def one(text: str) -> float:
        if text in known:
            return known[text]
        return np.nan if text in ("", "?", "-") else float(text) if column.is_numeric else UNSEEN

    return np.array([*(one(str(value).strip().casefold()) for value in distinct), np.nan])[codes]
