"""Measures the built-in opponents, for the figures in docs/opponents.md."""
