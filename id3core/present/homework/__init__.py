"""Feedback on homework, and the calculator's panels."""
