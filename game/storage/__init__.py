"""The only place that writes the player's files."""
