"""The rating, and the puzzles."""
