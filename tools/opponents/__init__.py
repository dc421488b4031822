"""Measures the built-in opponents, for the figures in docs/measurements.md."""
