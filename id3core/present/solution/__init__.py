"""The worked solution.

A `Solution` says what to write out. `composing` turns it into a `Document`, which has words and formulas but
no markup, and each `to_*` module writes any document in one format. `exports` is the way in.
"""
