"""How large a table may be."""

MEGABYTES = 50
BYTES = MEGABYTES * 2**20
ROWS = 1_000_000
COLUMNS = 500
CLASSES = 200
CELLS = BYTES // 2  # as many as the largest text file can hold; sparse forms could claim far more
PYTHON_MEGABYTES = 1  # Python's parser needs hundreds of times the size of its input
