"""One colour a class, the same in the tree, the rows and the charts."""

# After Okabe and Ito, whose colours stay apart for colour-blind readers. All show on white and on near black.
CLASS_COLOURS = ("#E08600", "#2589D0", "#009E73", "#CC79A7", "#8C6D31", "#56B4E9", "#D55E00", "#8A8F98")
FEW_CLASSES = 4  # up to so many, every class's count is shown wherever one is
ACCENT = "#7C5CE6"
MUTED = "#8A8F98"


def class_colour(code: int) -> str:
    return CLASS_COLOURS[code % len(CLASS_COLOURS)]
