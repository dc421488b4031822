"""A game night: its guests, and what their phones are shown."""
