"""The text that the screen shows."""
