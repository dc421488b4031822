"""Plays many games with no display, runs outside bots, and reports statistics."""
