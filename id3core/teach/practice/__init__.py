"""Exercises from a seed."""
