"""Checking a student's figures and trees. Start at `checking` for a figure, and `tree_check` for a tree."""
