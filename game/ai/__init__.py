"""The computer opponents. Each takes a view and a seed, and returns a decision."""
