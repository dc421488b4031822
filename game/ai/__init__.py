"""The computer opponents. Each is given a view and a seed, and gives back a decision."""
