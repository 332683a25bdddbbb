"""Decision trees, with their working."""
