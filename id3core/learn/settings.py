"""The choices that change the tree. The defaults are plain ID3."""

from dataclasses import dataclass
from math import inf
from numbers import Integral, Real

from id3core.learn.measures import Impurity
from id3core.words import InputError

Path = tuple[int, ...]  # from the root, the number of each branch taken

CRITERIA = {
    "gain": Impurity.ENTROPY,
    "gain_ratio": Impurity.ENTROPY,
    "gini": Impurity.GINI,
    "error": Impurity.ERROR,
}
OPTIONS = {"criterion": tuple(CRITERIA), "splits": ("multiway", "binary"), "missing": ("fractional", "value")}


@dataclass(frozen=True)
class Settings:
    criterion: str = "gain"
    average_gain_rule: bool = False  # C4.5 compares the gain ratios of attributes of at least average gain
    splits: str = "multiway"
    missing: str = "fractional"
    max_depth: int | None = None
    min_rows: float = 0
    min_leaf: float = 0
    min_gain: float = 0
    significance: float | None = None  # the level of the chi-square test
    choices: tuple[tuple[Path, str], ...] = ()  # where the user, not the criterion, picks the attribute

    def __post_init__(self) -> None:
        for name, options in OPTIONS.items():
            if getattr(self, name) not in options:
                raise InputError(
                    "learning.not_an_option", name=name, value=getattr(self, name), options=options
                )
        for name in ("min_rows", "min_leaf", "min_gain"):
            value = getattr(self, name)
            if not (isinstance(value, Real) and 0 <= float(value) < inf):
                raise InputError("learning.not_a_size", name=name, value=value)
        depth: object = self.max_depth
        if not (depth is None or (isinstance(depth, Integral) and int(depth) >= 0)):
            raise InputError("learning.not_a_depth", value=depth)
        if self.significance is not None and not 0 < self.significance < 1:
            raise InputError("learning.not_a_level", value=self.significance)

    @property
    def impurity(self) -> Impurity:
        return CRITERIA[self.criterion]

    @property
    def by_ratio(self) -> bool:
        return self.criterion == "gain_ratio"


PRESETS = {
    "id3": Settings(),
    "c45": Settings(criterion="gain_ratio", average_gain_rule=True),
    "cart": Settings(criterion="gini", splits="binary"),
}
