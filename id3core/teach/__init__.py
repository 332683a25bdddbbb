"""What a teacher does with a tree: walk through it, check answers, set exercises."""
