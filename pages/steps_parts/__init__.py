"""The parts of the walk-through that are shown on demand."""
