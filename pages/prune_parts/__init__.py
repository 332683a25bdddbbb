"""The three parts of "Test and prune", and the choice of validation rows that they share."""
