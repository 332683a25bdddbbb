"""The one reader: a file, its bytes or a DataFrame becomes a `Table`."""

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from id3core.data.table import Column, Role, Table

Names = str | Sequence[str] | None
ID_NAMES = {"id", "rid", "no.", "day", "instance", "example", "编号", "序号", ""}


def read_table(
    source: str | Path | bytes | pd.DataFrame,
    *,
    target: str | None = None,
    ignore: Names = None,
    numeric: Names = None,
    categorical: Names = None,
    header: bool | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    guess: bool = True,
) -> Table:
    if not isinstance(source, pd.DataFrame):
        file = io.BytesIO(source) if isinstance(source, bytes) else source
        source = pd.read_csv(file, dtype=str, keep_default_na=False, encoding=encoding)
    target = target or str(source.columns[-1])
    roles = dict.fromkeys(_names(numeric), Role.NUMBER) | dict.fromkeys(_names(categorical), Role.CATEGORY)
    roles |= dict.fromkeys(_names(ignore), Role.IGNORED) | {target: Role.CLASS}
    return Table(tuple(_column(str(n), cells, roles.get(str(n)), guess) for n, cells in source.items()))


def _names(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names or ())


def _column(name: str, cells: pd.Series, role: Role | None, guess: bool) -> Column:
    codes, distinct = pd.factorize(cells)
    texts = [str(value) for value in distinct]
    gaps = {"", "?"} | ({"-"} if len(texts) > 2 else set())
    known = np.array([text not in gaps for text in texts], dtype=bool)
    codes = np.append(np.where(known, np.cumsum(known) - 1, -1), -1)[codes]
    texts = [text for text in texts if text not in gaps]
    numbers = np.asarray(pd.to_numeric(pd.Series(texts), errors="coerce"), dtype=float)
    unique = len(texts) == np.count_nonzero(codes >= 0)
    if role is None and not guess:
        role = Role.NUMBER if cells.dtype.kind in "iuf" else Role.CATEGORY
    if role is None and unique and name.casefold() in ID_NAMES:
        role = Role.IDENTIFIER
    if role is None and np.isfinite(numbers).all() and (unique or len(texts) > 5 or (numbers % 1).any()):
        role = Role.NUMBER
    small = np.min_scalar_type(-max(len(texts), 1))
    if role is not Role.NUMBER:
        return Column(name, role or Role.CATEGORY, codes.astype(small), texts)
    numbers, first, ranks = np.unique(numbers, return_index=True, return_inverse=True)
    return Column(name, role, np.append(ranks, -1)[codes].astype(small), [texts[i] for i in first], numbers)
