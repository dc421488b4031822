"""What a player can get better at: the rating, and puzzles."""
