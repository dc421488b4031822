"""The only place that reads and writes the player's files."""
