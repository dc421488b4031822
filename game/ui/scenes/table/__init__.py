"""The table, and the screens that open over it or follow it."""
