"""Many games with no display: outside bots, and the figures."""
