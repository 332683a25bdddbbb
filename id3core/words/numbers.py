"""Numbers as a textbook prints them."""

from decimal import ROUND_HALF_UP, Decimal

import numpy as np


def rounded(value: float, decimals: int, rounding: str = ROUND_HALF_UP) -> Decimal:
    """Half up, as on paper. Going through 12 places first keeps 0.4375 from being taken for 0.43749999."""
    return (
        Decimal(f"{value:.12f}").quantize(Decimal(1).scaleb(-decimals), rounding) + 0
    )  # + 0 turns -0 into 0


def fixed(value: float, decimals: int) -> str:
    return f"{rounded(value, decimals):f}"


def amount(weight: float) -> str:
    """A number of rows: 5, or 7.933 where missing cells have shared rows out."""
    if 0 < weight < 0.01:
        return np.format_float_positional(weight, precision=2, fractional=False, trim="-")
    return fixed(weight, 3).rstrip("0").rstrip(".")


def exact(number: float) -> str:
    """A threshold, with every digit that it has and no more."""
    return repr(float(number) + 0.0).removesuffix(".0")


def percent(share: float) -> str:
    return fixed(100 * share, 1) + "%"
