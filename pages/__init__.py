"""One script a page. Pages lay out; `id3core` calculates."""
