"""Each benchmark measures ratios, side by side in one run. docs/performance.md has the commands and results."""
