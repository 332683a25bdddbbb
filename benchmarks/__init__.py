"""Ratios, each measured side by side in one run. docs/performance.md has the commands and results."""
